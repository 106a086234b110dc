"""Makes and mends puzzles for any rule file, from what its rules read and nothing else."""

from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.setting.setter import WrittenSetter

SETTERS = {WrittenRules: WrittenSetter}
