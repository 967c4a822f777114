"""The packs, their backs, the portraits and the icons, drawn as SVG by `python -m art`.

The Spanish pack is Castilian, numbered 1 to 7 and 10 to 12, and its frame is broken 0, 1, 2 or 3
times for coins, cups, swords and clubs. The pack called Italian is Neapolitan. It is numbered 1 to
10, as are the Piacentine and the Trevisane, while the French-suited pack has letters. Keep a
picture clear of the corner numbers, and of the top right corner, where the disc of points goes.

A portrait is a `Sitter`, never drawn outside its circle. Its file has the symbols `calm`, `glad`
and `sore`, and a second file has its gestures, from `sign-A` to `sign-heavy`.
"""
