"""The labs, by command."""

from tutor.labs.boosting.command import BOOST
from tutor.labs.descent.command import DESCEND
from tutor.labs.fit.command import FIT

KINDS = {"fit": FIT, "descend": DESCEND, "boost": BOOST}
