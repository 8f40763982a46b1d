"""The interface for front ends: a caller and a command go in, a view or a refusal comes out."""

from engine.tables.access import Caller, Right
from engine.tables.api import Tables
from engine.tables.transactions import Change
from engine.tables.uptime import Shards
from engine.tables.view import TableView, Views

__all__ = ["Caller", "Change", "Right", "Shards", "TableView", "Tables", "Views"]
