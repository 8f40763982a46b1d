"""The page's own few words. All others come with the state."""

from bot.locales import phrase, translator
from bot.web.messages import Json

_WORDS = {
    "board": phrase("Board"),
    "empty": phrase("empty"),
    "possible": phrase("can move here"),
    "lost": phrase("Lost ghosts"),
    "moves": phrase("Moves"),
    "out": phrase("out"),
    "first": phrase("To the start"),
    "back": phrase("One move back"),
    "forward": phrase("One move on"),
    "last": phrase("To the present"),
    "past": phrase("An earlier position"),
    "guide": phrase("How to play"),
    "roll": phrase("Roll"),
    "joker": phrase("Joker"),
    "won": phrase("Winner"),
    "confirm": phrase("Confirm"),
    "cancel": phrase("Cancel"),
    "connecting": phrase("Connecting…"),
    "offline": phrase("No connection. Trying again…"),
    "slip": phrase("Too quick. Tap again if you meant it."),
    "busy": phrase("That was not sent, as your last tap is still on its way. Try again."),
    "unsent": phrase("No connection, so that was not sent. Trying to connect…"),
}


def message(language: str) -> Json:
    t = translator(language, "")
    words = {name: t(text) for name, text in _WORDS.items()}
    return {"type": "words", "language": language, "words": words}
