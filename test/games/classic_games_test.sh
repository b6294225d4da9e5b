#!/bin/sh
# Through the GLES presenter, which a machine without a GPU would not choose, and at classic's depth.
exec "$SOURCE_DIR/test/games/play.py" --jobs 4 --driver hybrid --set depth=32 quick
