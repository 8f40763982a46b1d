"""All handlers of verbs and commands, each with the services that it uses."""

from bot.delivery.api import Delivery
from bot.interactions.ending import EndingHandlers
from bot.interactions.finding import FindingHandlers
from bot.interactions.geister.exercises import ExerciseHandlers
from bot.interactions.geister.moves import MoveHandlers
from bot.interactions.geister.reviews import ReviewHandlers
from bot.interactions.lobby import LobbyHandlers
from bot.interactions.moderation import ModerationHandlers
from bot.interactions.options import OptionHandlers
from bot.interactions.past import PastHandlers
from bot.interactions.pausing import PausingHandlers
from bot.interactions.personal import PersonalHandlers
from bot.interactions.playing import PlayingHandlers
from bot.interactions.records import RecordHandlers
from bot.interactions.tournaments import TournamentHandlers
from bot.interactions.welcome import WelcomeHandlers
from bot.settings import Settings
from engine.club import Club
from engine.tables import Tables


def all_handlers(
    tables: Tables, club: Club, delivery: Delivery, settings: Settings
) -> list[object]:
    lobby, playing = LobbyHandlers(tables), PlayingHandlers(tables, delivery, settings.web_url)
    return [
        lobby,
        playing,
        OptionHandlers(tables, club.people),
        FindingHandlers(tables, delivery),
        EndingHandlers(tables),
        PausingHandlers(),
        PastHandlers(tables, club.records),
        RecordHandlers(club.records, club.profiles, club.moderation, club.servers),
        PersonalHandlers(club.people, club.servers, club.erasure, delivery),
        ModerationHandlers(club.moderation, club.records, club.recount),
        TournamentHandlers(club.tournaments, delivery),
        WelcomeHandlers(tables, delivery, lobby, settings.privacy_url, bool(settings.web_url)),
        MoveHandlers(tables, club.people, playing),
        ExerciseHandlers(club.puzzles, club.coaching, club.servers),
        ReviewHandlers(tables, club.records, club.coaching, playing),
    ]
