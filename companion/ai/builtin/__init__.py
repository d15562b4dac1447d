"""A language model that runs on this machine. Its heavy libraries load only in child processes."""

from companion.ai.builtin.catalog import is_builtin
from companion.ai.builtin.model import BuiltinModel, Endpoint
from companion.ai.builtin.status import BuiltinError, Progress

__all__ = ["BuiltinError", "BuiltinModel", "Endpoint", "Progress", "is_builtin"]
