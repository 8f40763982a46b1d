"""The presenter of every game that can be hosted."""

from typing import cast

from bot.screens.geister import GeisterPresenter
from bot.screens.geisterwaeldchen import GeisterwaeldchenPresenter
from bot.screens.presenter import AnyPresenter
from engine.games.geister import Geister
from engine.games.geisterwaeldchen import Geisterwaeldchen

PRESENTERS = {
    Geister.name: cast(AnyPresenter, GeisterPresenter()),
    Geisterwaeldchen.name: cast(AnyPresenter, GeisterwaeldchenPresenter()),
}
