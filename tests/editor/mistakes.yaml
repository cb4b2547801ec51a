# Specs that test_mistakes.py sends to the editor. Each must give a mistake, a warning or a note.
files:
  bad-row.csv: "quote,author\nHaste makes waste.,Anon\n,Nobody\n"
  cut.csv: "quote,author\nWell, well, that is that,Anon\n"
  emoji.csv: "quote,author\nHaste makes waste 🙂,Anon\n"
  open-quote.csv: "quote,author\n\"Haste makes waste,Anon\nMore,Anon\n"
  one.csv: "quote,author\nHaste makes waste.,Anon\n"
  no-rows.csv: "quote,author\n"
  twice.csv: "quote,quote\nHaste makes waste.,Less is more.\n"
  spare.csv: "quote,shelf\nHaste makes waste.,Top one\n"
  no-headings.csv: "Haste makes waste in every trade there is,A stitch in time saves nine of them later\nLook well before you leap over a wall,Many hands make light work of any job\n"
  credits.csv: "Haste makes waste in every trade there is,Walden,Emma\nLook well before you leap over a wall,Ivanhoe,Persuasion\n"
  figures.csv: "a,b\n1,2\n3,4\n"
  kinds.csv: "kind,quote\nsudoku,Haste makes waste.\n"
  columns.csv: "word,clue,remark\ncat,It purrs,A small pet\ndog,It barks,A larger pet\n"
  doubtful.txt: "otter playful swimmer of rivers\nheron tall bird that wades\n"
  empty.txt: ""
  page.txt: "<!doctype html><html><body>cat</body></html>\n"
  control.txt: "cat\n\x01dog\n"
  strokes.txt: "cat\ndog\n12345\n"
  stanzas.txt: "Haste makes waste, they say.\nLook before you leap.\nLess is more, at times.\n\nMany hands make light work.\nTime flies when it can.\nAll is well that ends well.\nWaste not and want not.\n\nLive and let live, my friend.\nNothing comes of nothing.\n"
  uncredited.txt: "Haste makes waste. — Anon\n\nLook before you leap.\n\nLess is more. — Browning\n"
  unclear.csv: "author,Saying one,Saying two\nAnon,Haste makes waste,Less is more\n"
  numbers.csv: "Year,Price\n1990,12\n1991,14\n1992,15\n"
  quoted.md: "Some words of my own come first.\n\n> Haste makes waste.\n> — Anon\n\n> Less is more.\n> — Browning\n"
  tables.md: "| quote |\n|---|\n| Haste makes waste. |\n\n| a | b |\n|---|---|\n| 1 | 2 |\n"
  cut-short.csv: "quote,author\nLook before you leap, or you will fall\n"
  stems.dic: "3\nten/S\nnet/S\ncat/S\n"
  broken.json: "[{\"quote\": }]"
  broken.xlsx: "PK\x03\x04 no workbook"
  broken.epub: "PK\x03\x04 no book"
  broken.ttf: "no font"
  broken.png: "no picture"
  broken.apz: "not a puzzle"
  broken.yaml: "kind: scramble\nwords: [a, planet]\n"
  french.txt: "Il pleut sur la ville comme il pleure dans mon coeur, quelle est cette langueur qui pénètre mon coeur, ô bruit doux de la pluie par terre et sur les toits, pour un coeur qui s'ennuie.\n"
  loop.yaml: "puzzles: [loop.yaml]\n"
  rude.txt: "shit\nhit\nthe\n"
  unlocked.yaml: "puzzles: [{kind: scramble, words: [planet, garden]}]\n"

# The form can make these. Each is tried by itself, and as an entry of a book.
puzzles:
  - {kind: acrostic}
  - {kind: scramble, words: [planet, seperate]}
  - {kind: scramble, words: [{answer: planet, also_given: [9]}]}
  - {kind: acrostic, answers: [tea]}
  - {kind: acrostic, quote: "!!"}
  - {kind: acrostic, quote: Tea, answers: [ten]}
  - {kind: acrostic, quote: Tea, answers: [ate]}
  - {kind: acrostic, quote: Tea, answers: [ate, "!"]}
  - {kind: acrostic, quote: Tea time, answers: [{ate: Dined}, ...]}
  - {kind: acrostic, quote: Steam, answers: [{meats: Cold meats}]}
  - {kind: acrostic, quote: Tea, answers: [{ate: Dined 🙂}]}
  - {kind: acrostic, quote: Tea, answers: [{ate: Dined}], avoid: [eat]}
  - {kind: cryptogram, quote: Haste makes waste, letters: 20-30}
  - {kind: acrostic, quote: Tea, answers: [{ate: Dined}], initials: source}
  - {kind: acrostic, quote: Tea, answers: [{ate: Dined}], initials: B}
  - {kind: acrostic, quote: Tea tea tea tea, source: Aaae, answers: [ate, ate, ate, tea]}
  - {kind: acrostic, quote: Tea, answers: [{answer: ate, clue: Dined, cells: [1, 2, 3]}]}
  - {kind: acrostic, quote: Año, answers: [{ona: Wave}]}
  - {kind: acrostic, quote: Haste makes waste, language: de}
  - {kind: acrostic, quote: Haste makes waste, source: Zizzy, initials: source}
  - {kind: acrostic, quote: Haste makes waste, include: [zebra]}
  - {kind: acrostic, quote: Haste makes waste, include: ["!"]}
  - {kind: acrostic, quote: Zzz}
  - {kind: acrostic, quote: Haste makes waste, passages: [french.txt]}
  - {kind: acrostic, bible: any, passages: [french.txt]}
  - {kind: acrostic, topic: zzzz}
  - {kind: cryptogram}
  - {kind: cryptogram, topic: birds, letters: 20-21}
  - {kind: cryptogram, topic: birds, letters: 200-100}
  - {kind: cryptogram, topic: birds, language: de}
  - {kind: cryptogram, topic: birds, source: Me}
  - {kind: cryptogram, topic: Ohio, count: 30}
  - {kind: cryptogram, bible: Psalm 999}
  - {kind: cryptogram, bible: Psalm 23:99}
  - {kind: cryptogram, bible: "Psalm 23:3-1"}
  - {kind: cryptogram, bible: quilts}
  - {kind: cryptogram, passages: [french.txt]}
  - {kind: cryptogram, passages: [page.txt]}
  - {kind: cryptogram, passages: [empty.txt]}
  - {kind: cryptogram, passages: [broken.epub]}
  - {kind: cryptogram, passages: [one.csv]}
  - {kind: cryptogram, quote: Haste makes waste, words: [cat]}
  - {kind: cryptogram, quote: Haste, given: HASTE}
  - {kind: cryptogram, quote: Cat}
  - {kind: cryptogram, quote: Eile mit Weile, language: de}
  - {kind: cryptogram, quote: שלום}
  - {kind: cryptogram, quote: Haste makes waste, language: Klingon}
  - {kind: cryptogram, from: one.csv, encoding: smoke}
  - {kind: cryptogram, quote: Haste makes waste, motif: zzzz}
  - {kind: cryptogram, quote: Haste makes waste, count: lots}
  - {kind: cryptogram, quote: Haste makes waste, count: 0}
  - {kind: cryptogram, quote: Haste makes waste, count: 99999}
  - {kind: cryptogram, quote: Haste makes waste, layout: {font: Nope}}
  - {kind: cryptogram, quote: Haste makes waste, layout: {font: broken.ttf}}
  - {kind: cryptogram, topic: birds, cipher: {A: B}}
  - {kind: cryptogram, quote: Haste makes waste, cipher: {H: X}}
  - {kind: cryptogram, quote: A bad cab, cipher: {A: A, B: X, C: X, D: "!"}}
  - {kind: cryptogram, quote: A bad cab, code: numbers, cipher: {A: W, B: X, C: Y, D: Z}}
  - {kind: cryptogram, quote: A bad cab, given: A, cipher: {A: W, B: X, C: Y, D: Z}}
  - {kind: cryptogram, quote: Long, given: LON, cipher: {L: S, O: H, N: I, G: T}}
  - {kind: cryptogram, from: missing.csv}
  - {kind: cryptogram, from: bad-row.csv}
  - {kind: cryptogram, from: cut.csv}
  - {kind: cryptogram, from: emoji.csv}
  - {kind: cryptogram, from: open-quote.csv}
  - {kind: cryptogram, from: one.csv, count: 3}
  - {kind: cryptogram, from: no-rows.csv}
  - {kind: cryptogram, from: twice.csv}
  - {kind: cryptogram, from: spare.csv}
  - {kind: cryptogram, from: no-headings.csv}
  - {kind: cryptogram, from: credits.csv}
  - {kind: cryptogram, from: figures.csv}
  - {kind: cryptogram, from: kinds.csv}
  - {kind: cryptogram, from: stanzas.txt}
  - {kind: cryptogram, from: uncredited.txt}
  - {kind: cryptogram, from: broken.json}
  - {kind: cryptogram, from: broken.xlsx}
  - {kind: cryptogram, from: sheets.xlsx}
  - {kind: cryptogram, from: sheets.xlsx, sheet: Third}
  - {kind: cryptogram, from: ../outside.csv}
  - {kind: cryptogram, from: latin.csv}
  - {kind: cryptogram, from: latin.csv, encoding: utf-8}
  - {kind: cryptogram, from: unclear.csv}
  - {kind: cryptogram, from: quoted.md}
  - {kind: cryptogram, from: tables.md}
  - {kind: cryptogram, from: cut-short.csv}
  - {kind: cryptogram, passages: [small.png]}
  - {kind: cryptogram, passages: [sheets.xlsx]}
  - {kind: scramble}
  - {kind: scramble, words: numbers.csv}
  - {kind: secret-message, message: Hat, answers: [{hat: Cap}], count: 30}
  - {kind: scramble, topic: Ohio}
  - {kind: scramble, topic: birds, language: de}
  - {kind: scramble, topic: bees, count: 40}
  - {kind: scramble, words: [a, b2b, planet, planet]}
  - {kind: scramble, words: [aaa, planet]}
  - {kind: scramble, words: [tea, planet]}
  - {kind: scramble, words: [abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz]}
  - {kind: scramble, words: [planet], message: Fuzzy}
  - {kind: scramble, words: [planet, garden], message: Great plaza}
  - {kind: scramble, words: doubtful.txt}
  - {kind: scramble, words: columns.csv}
  - {kind: scramble, words: figures.csv}
  - {kind: scramble, words: empty.txt}
  - {kind: scramble, words: page.txt}
  - {kind: scramble, words: control.txt}
  - {kind: scramble, words: strokes.txt}
  - {kind: scramble, words: [{answer: planet, scrambled: xyz}]}
  - {kind: scramble, words: [{answer: planet, scrambled: planet}]}
  - {kind: scramble, words: [{answer: planet, scrambled: platen}]}
  - {kind: scramble, words: [{answer: things, scrambled: shitng}]}
  - {kind: scramble, words: [{answer: planet, scrambled: tnlpea, given: 6}]}
  - {kind: scramble, words: [{answer: stare, scrambled: rtsae, given: 0}]}
  - {kind: scramble, message: Pa, words: [{answer: planet, marked: [1]}]}
  - {kind: scramble, message: Pa, words: [{answer: planet, marked: [9]}]}
  - {kind: scramble, message: Pa, words: [{answer: planet, marked: [1, 2, 3]}]}
  - {kind: secret-message, answers: [hat]}
  - {kind: secret-message, message: Hat}
  - {kind: secret-message, message: Hat, answers: [hat], words: [cat]}
  - {kind: secret-message, message: Fuzz, answers: [hat]}
  - {kind: secret-message, message: A fuzzy quiz, answers: [hat]}
  - {kind: secret-message, message: Quiz on the mat at ten to one, answers: [hat, men, note]}
  - {kind: secret-message, message: The cat sat on the maze, answers: [hats, cone, moth]}
  - {kind: secret-message, message: Hat, answers: [hat, pig]}
  - {kind: secret-message, message: Hat, answers: [{answer: hat, cells: [1, 2, 3]}]}
  - {kind: secret-message, message: Hat, numbers: [1], answers: [hat]}
  - {kind: secret-message, message: Hat, numbers: [1, 2, 9], answers: [hat]}
  - {kind: secret-message, message: Hat, numbers: [1, 2, 3], answers: [{answer: hat, cells: [1]}]}
  - {kind: secret-message, message: Hat, numbers: [1, 2, 3], answers: [{answer: hat, cells: [2, 1, 3]}]}
  - {kind: secret-message, message: Hat, numbers: [1, 2, 3], answers: [{answer: hat, cells: [1, 2, 7]}]}
  - {kind: crisscross, words: [cat]}
  - {kind: crisscross, words: [cat, tar, fuzz]}
  - {kind: crisscross, words: [zqa, aqx, xvz]}
  - {kind: crisscross, words: [{cat: Pet}, tqr]}
  - {kind: crisscross, words: [cat, abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz]}
  - {kind: crisscross, words: [cat, cow], given: [[1, 1]]}
  - {kind: crisscross, words: [cat, {answer: cow, row: 1}]}
  - {kind: crisscross, words: [cat, cub], grid: [CAT, O.., W..]}
  - {kind: crisscross, words: [cat, {answer: cow, row: 2}], grid: [CAT, O.., W..]}
  - {kind: crisscross, words: [cat, cow], grid: [CAT, O.., W.X]}
  - {kind: crisscross, words: [cat, cow], grid: [CAT......................................................................................................................]}
  - {kind: crisscross, words: [cat, cow], fill_in: true, grid: [CAT, O.., W..], given: [[1, 1]]}
  - {kind: word-search}
  - {kind: word-search, words: [cat], bible: any}
  - {kind: word-search, words: [cat], shape: blob}
  - {kind: word-search, words: [cat], size: big}
  - {kind: word-search, words: [cat], size: 99x99}
  - {kind: word-search, words: [cat], size: 40x40}
  - {kind: word-search, words: [cat], message: "!!"}
  - {kind: word-search, words: [zqxv], hints: clues}
  - {kind: word-search, words: [hippopotamus], size: 6x6}
  - {kind: word-search, words: [abcde, fghij, klmno, pqrst, uvwxy, zazaz, bbbbb, ddddd, fffff], size: 6x6}
  - {kind: word-search, words: [cat], message: Hi, size: 6x6}
  - {kind: word-search, words: [planet, garden, rocket, silver], message: Well done to every one of you, size: 9x9}
  - {kind: word-search, quote: It is a to}
  - {kind: word-search, grid: [CAT, XYZ]}
  - {kind: word-search, words: [dog], grid: [CAT, XYZ]}
  - {kind: word-search, words: [cat], grid: [CAT, CAT]}
  - {kind: word-search, words: [cat], grid: [CATX, SHIT]}
  - {kind: word-search, words: [cat], grid: [CAT, XYZ], size: 6x6}
  - {kind: word-search, words: [cat], grid: [CAT, XYZ], message: Hello}
  - {kind: word-search, words: [cat], grid: [TAC, XYZ], difficulty: easy}
  - {kind: word-search, words: [{answer: cat, row: 2}], grid: [CAT, XYZ]}
  - {kind: word-search, quote: Rabbit jumped slowly toward bright forest, size: 6x6, shape: star}
  - {kind: wordgrid, board: teasrinlopd}
  - {kind: wordgrid, board: abcdefghijklmnop/abcdefghijklmnop}
  - {kind: wordgrid, size: 3x3, hide: [grass]}
  - {kind: wordgrid, theme: space, language: de, dictionary: rude.txt}
  - {kind: wordgrid, board: ten/zzz/zzz, dictionary: stems.dic}
  - {kind: wordgrid, board: teas/rin/opde/dmat}
  - {kind: wordgrid, board: te4s/rinl/opde/dmat}
  - {kind: wordgrid, board: ../..}
  - {kind: wordgrid, board: zzz/zzz/zzz}
  - {kind: wordgrid, board: shi/xxt/aeo}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, size: 5x5}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, count: 2}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, hide: [zebra]}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, difficulty: easy}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, words: {max: 5}}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, targets: {good: 9, great: 5, expert: 2}}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, category: Birds}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, dictionary: huge}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, language: de}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, scoring: odd}
  - {kind: wordgrid, board: teas/rinl/opde/dmat, block: [a1]}
  - {kind: wordgrid, board: shi/xxt/aeo, hide: [shit]}
  - {kind: wordgrid, board: shi/xxt/aeo, dictionary: rude.txt}
  - {kind: wordgrid, board: zzzz/zzzz/qqqq/teas, dice: classic}
  - {kind: wordgrid, board: tea/zzz/zzz, theme: space}
  - {kind: wordgrid, board: tea/zzz/zzz, solution: [dog]}
  - {kind: wordgrid, board: tea/zzz/zzz, solution: [tea], min_length: 4}
  - {kind: wordgrid, board: tea/zzz/zzz, solution: [tea], solved_for: {dictionary: full}}
  - {kind: wordgrid, board: tea/zzz/zzz, solution: [tea], solved_for: {board: zzz/zzz/tea}}
  - {kind: wordgrid, solution: [tea]}
  - {kind: wordgrid, topic: birds, theme: space}
  - {kind: wordgrid, theme: blobs}
  - {kind: wordgrid, size: 6x6, dice: classic}
  - {kind: wordgrid, size: 3x3, hide: [jumping, foxes]}
  - {kind: wordgrid, size: 3x3, hide: [abc, ade, afg, ahi, bdg, ceg, cfi, beh, bfh, bic, cdh, dfe, gie, ghe]}
  - {kind: wordgrid, hide: [zzzzzz], dice: classic}

# The form of a book can make these. Each has some sound puzzles, unless it lists its own.
books:
  - {isbn: "123"}
  - {barcode: true}
  - {printer: nobody}
  - {printer: kdp, loose_sheets: true}
  - {printer: kdp, paper: 3x50in}
  - {printer: kdp, author: Your Name}
  - {printer: lulu, stock: groundwood}
  - {paper: a44}
  - {paper: 1x1in}
  - {layout: fancy}
  - {spine: wide}
  - {title: Owls 🙂}
  - {cover: {color: puce}}
  - {follows: [missing.yaml]}
  - {follows: [broken.yaml]}
  - {follows: [unlocked.yaml]}
  - {follows: [unlocked.yaml], puzzles: [{kind: wordgrid, board: tea/zzz/zzz}, {kind: wordgrid, board: tea/zzz/zzz}]}
  - {puzzles: [{section: Owls 🙂}, {kind: scramble, words: [planet]}]}
  - {puzzles: [broken.yaml, missing.yaml, broken.apz, loop.yaml, "none/*.yaml"]}
  - {puzzles: [{mix: [scramble, cryptogram], topic: bees, count: 60}]}
  - {puzzles: [{mix: [scramble, word-search], words: [planet, garden], count: 1}]}
  - {puzzles: [{kind: scramble, words: [{planet: A world}, {garden: It has beds}, ladybird]}]}
  - {puzzles: [{kind: scramble, words: [planet, garden], per_page: 4, count: 4}], paper: 4x4in}
  - {printer: kdp, puzzles: [{quote: Tea, answers: [ate]}]}
  - {paper: 3x3in, puzzles: [{kind: word-search, words: [cat], grid: [CATQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQ, QQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQ]}]}
  - {paper: 5x8in, layout: large-print, puzzles: [{kind: cryptogram, topic: birds, letters: 20-21}]}

# These are found when the cover is drawn.
covers:
  - {}
  - {title: Owls, loose_sheets: true}
  - {title: Owls, cover: {color: "#000000", text_color: "#111111"}}
  - {title: Owls, cover: {lettering: false}}
  - {title: Owls, cover: {art: small.png, picture: small.png}}
  - {title: Owls, cover: {art: small.png}}
  - {title: Owls, cover: {picture: broken.png}}
  - {title: Owls, cover: {puzzle: 9}}
  - {title: Owls, printer: kdp, spine: 9in, puzzles: [{kind: scramble, words: [planet, garden], count: 20}]}
  - {title: Owls, printer: ingram, puzzles: [{kind: scramble, words: [planet, garden], count: 20}]}
  - {title: Owlssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss, paper: 5x8in, printer: kdp, puzzles: [{kind: scramble, words: [planet, garden], count: 20}]}

# Only typing in the Text tab can make these, so they may lead to a line.
typed:
  - ""
  - "- a"
  - "title: Owls"
  - "kind: sudoku"
  - "kind: lock"
  - "kind: book"
  - "puzzles: []"
  - "kind: scramble\nwords: [planet]\ntitle: \"A\\bB\""
  - "kind: scramble\nwords: [planet]\nlayout: {phrases: {name: '{odd}'}}"
  - "kind: wordgrid\ndictionary: {from: rude.txt}"
  - "kind: scramble\nversion: 99"
  - "titel: Owls\nkind: scramble\nwords: [planet]"
  - "kind: scramble\nwords: [planet]\ntitle: [Owls]"
  - "kind: scramble\nwords: [planet]\ntitle: Pride: a puzzle"
  - "kind: scramble\nwords: [planet]\ntitle: Owls #1"
  - "kind: scramble\nwords: [planet]\ntitle: A\ntitle: B"
  - "kind: scramble\nwords: [planet]\ntitle: A\n  seed: 3"
  - "kind: scramble\nwords: [planet]\ntitle: &Owls"
  - "kind: scramble\nwords:\n  - planet\n- garden\n  - rocket"
  - "kind: scramble\nwords:\n  - planet\n    - garden\n  - rocket"
  - "kind: scramble\nwords: [planet\n"
  - "kind: wordgrid\nboard: ten/zzz/zzz\nblock: [ice cream, cat/dog]"
  - "kind: scramble\nwords: [{clue: A, given: 1}]"
  - "kind: scramble\nwords: [planet]\n---\nkind: scramble"
  - "<<<<<<< ours\nkind: scramble\n=======\nkind: wordgrid\n>>>>>>> theirs\n"
  - "kind: scramble\nwords: [planet]\nlayout: {margins: 4in}"
  - "kind: scramble\nwords: [planet]\nlayout: {margins: wide}"
  - "kind: scramble\nwords: [planet]\nlayout: {phrases: {nme: Nom}}"
  - "kind: cryptogram\nfrom: one.csv\nheadings: {qoute: 1}"
  - "kind: cryptogram\nfrom: one.csv\nheadings: {quote: Saying}"
  - "kind: crisscross\nwords: [cat, cow]\ngrid: [CAT, O.]"
  - "kind: crisscross\nwords: [cat, cow]\ngrid: [CAT, O.!, W..]"
  - "kind: crisscross\nwords: [cat, cow]\ngrid: [CAT, O.., W..]\ngiven: [[9, 9]]"
  - "kind: crisscross\nwords: [cat, cow]\ngiven: [first]"
  - "kind: word-search\nwords: [cat]\ngrid: [CAT, XY]"
  - "kind: word-search\nwords: [cat]\ngrid: [CAT, XY!]"
  - "kind: word-search\nwords: [cat]\ngrid: [CAT]"
  - "kind: wordgrid\nboard: {a: b}"
  - "kind: wordgrid\nwords: [cat]"
  - "kind: wordgrid\nscoring: [1]"
  - "puzzles: [{mix: [sudoku]}, {mix: [scramble], kind: scramble}, {mix: [scramble], dice: big}]"
  - "puzzles: [{kind: scramble, words: [planet]}, '']\ndefaults: {odd: 1, scramble: {odd: 1}, wordgrid: easy}"
