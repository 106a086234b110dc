"""puzz.link and pzv.jp links. Each genre is declared once, in `kinds`, for both reading and writing."""
