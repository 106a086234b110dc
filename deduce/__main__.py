import sys

from deduce.cli.main import main

sys.exit(main())
