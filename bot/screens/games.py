"""The presenter of every game that can be hosted."""

from bot.screens.geister import GeisterPresenter
from bot.screens.geisterwaeldchen import GeisterwaeldchenPresenter
from bot.screens.presenter import AnyPresenter
from engine.games.geister import Geister
from engine.games.geisterwaeldchen import Geisterwaeldchen

PRESENTERS: dict[str, AnyPresenter] = {
    Geister.name: GeisterPresenter(),
    Geisterwaeldchen.name: GeisterwaeldchenPresenter(),
}
