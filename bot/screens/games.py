"""The presenter of every game that can be hosted."""

from typing import Any

from bot.screens.geister import GeisterPresenter
from bot.screens.geisterwaeldchen import GeisterwaeldchenPresenter
from bot.screens.presenter import Presenter
from engine.games.geister import Geister
from engine.games.geisterwaeldchen import Geisterwaeldchen

PRESENTERS: dict[str, Presenter[Any]] = {
    Geister.name: GeisterPresenter(),
    Geisterwaeldchen.name: GeisterwaeldchenPresenter(),
}
