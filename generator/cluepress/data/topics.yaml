# What else a user may type for `topic`. Letter case, hyphens and plurals do not matter.

# Each of these names means the whole of a topic.
synonyms:
  america: usa, us, united states, united states of america, american, americana, patriotic
  animals: wildlife, wild animals, creatures, animal kingdom
  art: artists, fine art, art history, painting, painters
  birds: birding, birdwatching, bird watching, ornithology
  body: human body, anatomy, health
  books: literature, reading, authors, writers, book lovers
  cars-and-trains: trains and cars, vehicles, transport, transportation
  cats: kittens, kitties, feline, cat lovers
  christmas: xmas, christmastime, yule, yuletide, noel
  crafts: crafting, handicrafts, needlework, needlecraft, arts and crafts
  dogs: puppies, pups, canine, dog lovers
  earth: geology, geography, earth science, planet earth, landforms
  farm-and-country: farm, farming, farm life, country, countryside, country life, country living, rural life, agriculture
  food: cooking, cookery, cuisine, kitchen, food and drink, food and cooking
  gardens: gardening, gardeners, plants, horticulture
  history: historical, world history
  holidays: festivals, celebrations
  insects: bugs, minibeasts, creepy crawlies, entomology
  inventions: inventors, technology, engineering
  movies-and-television: movies and tv, tv and movies, film and tv, film and television, entertainment, show business
  music: musicians, musical
  nostalgia: nostalgic, retro, vintage, memories, memory lane, good old days, old days, yesteryear, remember when
  sea: ocean, marine life, sea life, under the sea, nautical, maritime
  space: astronomy, outer space, universe, cosmos
  sports: sports and games, games
  travel: traveling, travelling, vacation, tourism, world travel, around the world
  trees: forest, woods, woodland
  weather: meteorology, climate
  words: language, english, wordplay, vocabulary

# Each of these means several whole topics.
groups:
  nature, outdoors, great outdoors, natural world, natural history: [animals, birds, earth, gardens, insects, sea, trees, weather]
  science: [body, earth, inventions, space, weather]
  cats and dogs, dogs and cats: [cats, dogs]

# A sub-topic takes the passages of its `topic` that have one of its `cues` (left out: its names),
# and those of the topics under `also` that have one in their subject line. Any of the words under
# `without` rules a passage out. `lists` has the openings of the titles of its word lists.
subtopics:
  1940s, 40s, forties:
    topic: nostalgia
    cues: forties, wartime, victory, radio, ration, telegram, coal, wringer, icebox, milkman, penny candy, five-and-dime, nickel, party line, ironing, paper doll, marbles, automat, hope chest, wash day, kick the can
    without: fifties, sixties, seventies, eighties, television, tape, transistor, trucker, citizens band, taping
    lists: Life in the Forties; Big Bands; Around the Radio; Number, Please; Wash Day; The Five-and-Dime; Leading Ladies; Leading Men
  1950s, 50s, fifties:
    topic: nostalgia
    cues: .+
    without: forties, sixties, seventies, eighties, war, wartime, cassette, tape, taping, video, arcade, cartridge, cube, flashcube, lava, fondue, mood ring, avocado, shag, eight-track, answering, leg warmer, plastic gear, light bulb, trucker, charge card, twist, twelve o’clock, talking to the machine, key on a string, cartoon day
    lists: At the Soda Fountain; Saturday Sock Hop; Mom’s Fifties; The Five-and-Dime; Penny Candy; Number, Please; The Vintage Toy; Outdoor Games We; Suppers We; Old School; At the Beauty; The Corner Barber; In Our Sunday; The Typing Pool; They Came to; Strolling Down; Spinning the Platters; Downtown Department; Early Rock; Chrome and Tail; Our First Television; Under the Stars at the Drive
  1960s, 60s, sixties:
    topic: nostalgia
    cues: .+
    without: forties, fifties, seventies, eighties, war, wartime, cassette, tape, taping, video, arcade, cartridge, six sides, mood ring, answering, leg warmer, trucker, crockett, hula, sock hop, petticoat, wringer, coal, decoder, watching the radio, twelve o’clock, talking to the machine, key on a string
    lists: The Groovy Sixties; Meet the Beatles; Motown; Welcome to Mayberry; One Giant Leap; Spinning the Platters; Snapshots and; Saturday Morning; The Vintage Toy; Family Game Night; Suppers We
  1970s, 70s, seventies:
    topic: nostalgia
    cues: seventies, cassette, taping, lava, fondue, mood ring, avocado, shag, carpet, eight-track, flashcube, trucker, slides, filmstrip, lunch box, cartoon, charge card, phone cord, plastic gear, key on a string, purple ink, cereal box
    without: forties, fifties, eighties
    lists: That Seventies; Stars of the Seventies; Friday at the Roller; Big Rigs and CB; Saturday Morning; Snapshots and; Family Game Night
  1980s, 80s, eighties:
    topic: nostalgia
    cues: eighties, cassette, taping, video, arcade, cartridge, six sides, leg warmer, twelve o’clock, talking to the machine, key on a string, movies on tape, cartoon, phone cord
    without: forties, fifties, sixties, seventies
    lists: Totally Eighties; Friday at the Roller
  autumn, fall:
    topic: trees
    cues: autumn, in fall, each fall, in the fall
    also: gardens, weather
    lists: Autumn Leaves; Crisp Autumn; Pumpkin Patch; Bringing In the Harvest; Thanksgiving Day; Trick or Treat; In the Orchard; Nuts, Cones
  baking:
    cues: bake, baking, baker, dough, bread, cake, pie, cookie, pastry, loaf
    also: food
    without: dunking
    lists: Fresh from the Bakery; Baking a Cake; Easy as Pie; Baking Christmas; A Gingerbread
  baseball:
    topic: sports
    cues: baseball, inning, pitcher, home plate, dugout, outfield, ballpark, ball game, batter, mitt, wrigley, babe ruth, jackie robinson, the bases, sandlot, strikes
    without: cricket, bradman, basketball, volleyball, bowling, golf, statues, olympia
    also: nostalgia, america
    lists: Take Me Out; Baseball’s Hall
  basketball:
    topic: sports
    cues: basketball, naismith, shot clock
    without: volleyball
    lists: Nothing but Net
  beach, seaside, seashore:
    topic: sea
    cues: beach, sand, seashell, tide pool, shore
    also: travel, art, earth
    without: sounding lead, garden eels, circles carved, swell from
    lists: A Day at the Beach; In the Tide Pool; She Sells; Along the Boardwalk; Beachcomber; Surf’s Up; A Week at the Seaside; Where Land Meets
  bees, beekeeping, honeybees:
    topic: insects
    cues: bee, honeybee, bumblebee, hive
    also: gardens, farm-and-country
    without: mantis
    lists: Inside the Beehive; The Beekeeper; Wasps and Wild; A Garden for Butterflies
  bible, scripture, bible verses, christian, christianity, religion, religious, church, god: {}  # `bible:` has these.
  birthday:
    topic: holidays
    also: food
    lists: Happy Birthday
  butterflies:
    topic: insects
    cues: butterfly, butterflies, monarch
    lists: Butterflies by; Caterpillar to; The Monarch Butterfly; A Garden for Butterflies
  camping:
    topic: travel
    cues: camping, campfire, campground, tent
    also: america
    lists: Pitching Camp; Summer Camp
  cars, automobiles, classic cars, motoring, driving:
    topic: cars-and-trains
    cues: .+
    without: &trains train, rail, railroad, railway, railroader, locomotive, caboose, subway, streetcar, boxcar, dining car, tom thumb, the express, in the yard, conductor, pullman, berth, roundhouse, handcar, cowcatcher, funicular, grand central, steam engine, fireman, mind the gap, iron horse, two cars on one cable, mallard, big boy, harvey, stephenson
    lists: Under the Hood; In the Driver’s; Classic American Cars; Fill ’Er; At the Car Repair; Race Day; Signs Along; Learning to Drive; Sedans; Car Makers; At the Car Wash; Chrome and; The Horseless; Highways and; Buying a New Car; Ready for Winter; Are We There; Get Your Kicks
  castles, knights, middle ages, medieval:
    topic: history
    also: travel
    cues: castle, knight, medieval, middle ages, moat, armor
    lists: Life in a Castle; A Medieval Village; Knights of the Round
  clothes, clothing, fashion:
    topic: crafts
    cues: dress, gown, sweater, shirt, sock, hat, coat, scarf, mitten, clothes
    without: quilt, teapot, lamppost
    lists: Dressed for the; In Our Sunday; The Dressmaker’s; Warm and Woolly; Prints, Plaids; Buttons, Bows
  colors, colours:
    topic: art
    cues: color, pigment, purple, ultramarine
    lists: Colors in the Crayon; Pigments on; Mixing Colors; Chasing Rainbows
  computers, computing:
    also: inventions
    cues: computer, computing, coffee pot on camera
    lists: The Computer Age; Meet the Robots
  desserts, sweets, candy:
    cues: dessert, cake, pie, cookie, candy, ice cream, chocolate, pudding, fudge, doughnut
    also: food, christmas
    lists: The Ice Cream Parlor; Baking a Cake; Easy as Pie; The Candy Shop; For Chocolate; Christmas Sweets; Penny Candy
  dinosaurs, fossils:
    topic: earth
    also: animals
    cues: dinosaur, fossil
    without: days a year, all of time, lick
    lists: Dinosaurs and; Fossil Hunting
  easter:
    topic: holidays
    cues: easter, good friday
    lists: The Easter Egg; Holy Week
  feelings, emotions:
    topic: body
    cues: emotion, blush, laugh, laughter, smile
    lists: A Word for Every Feeling; Kind Words
  fish:
    topic: sea
    cues: fish, shark, eel, cod, herring, salmon, tuna, seahorse, anglerfish, clownfish, pufferfish, parrotfish, flounder
    without: whale, dolphin, octopus, jellyfish, starfish, fishermen, boat, otter, penguin, squid, bird, crab, seal, raft, false seabed
    also: pets
    lists: Fish of the Open; Sharks and Rays; Tropical Fish; Goldfish and Koi; The Home Aquarium; The Coral Reef
  fishing, angling:
    topic: sports
    cues: fishing, angler
    without: stanley
    lists: Gone Fishing; Down at the Fishing; The Fishing Fleet
  flowers, wildflowers, floral:
    topic: gardens
    cues: flower, bloom, blossom, petal, rose, tulip, daisy, daffodil, sunflower, orchid, buttercup, hydrangea, crocus, dandelion, lily, poppies, peony, petunia, snapdragon, pansy, lilac, snowdrop, foxglove, lavender, hollyhock, nasturtium, marigold, dahlia, iris, sweet pea
    without: tomato, pumpkin, strawberry, corn, lawn, on the station, poison, raking, parsley, watering can
    also: trees, art
    lists: A Walk Among the Roses; Bulbs, Corms; From Seed to Flower; The Cottage Garden; Flowers for a Bouquet; At the Flower Show; A Garden for Butterflies; Trees in Bloom
  football, american football:
    topic: sports
    cues: football, quarterback, touchdown, pigskin, steagles, rose bowl
    without: soccer, goalkeeper, world cup, basketball
    lists: Friday Night Football
  fruits:
    cues: fruit, apple, banana, orange, lemon, strawberry, strawberries, pineapple, grape, peach, cherry, cherries, cranberries, watermelon, mango, fig
    also: food, trees, gardens
    without: toothpaste, osage, bridges, strangler, sandbox
    lists: The Fruit Bowl; The Fruit Garden; In the Orchard; The Citrus Grove
  golf:
    topic: sports
    cues: golf, green jacket
    lists: A Round of Golf
  halloween:
    topic: holidays
    lists: Trick or Treat; Monster Movie; Pumpkin Patch
  horses, ponies:
    topic: farm-and-country
    cues: horse, pony, foal, farrier
    without: tractor, ox, oxen, cow, cattle, dinner bell, horseshoe
    also: pets, history
    lists: Horses and Stables; My First Pony; A Day at the Horse; Ride ’Em
  house, home, household:
    topic: inventions
    cues: household, vacuum cleaner, dishwasher, washing machine, refrigerator, toaster, microwave
    lists: Inventions for the Home; Clever Kitchen; In the Kitchen Drawer; In Grandma’s Parlor; The Old Homestead
  instruments, musical instruments:
    topic: music
    cues: instrument, piano, violin, guitar, drum, trumpet, flute, organ, harp, cello, saxophone, oboe, tuba, banjo, harmonica, trombone, ukulele
    without: starling, four seasons, encore
    lists: Meet the Orchestra; Piano Lessons; Shake, Rattle; Six Strings; Instruments Around; The Violin Maker; Here Comes the Marching
  jobs, careers, occupations:
    cues: woken by, village smith, lamplighter, town crier, chimney sweep, cobbler, miller
    also: history
    lists: Jobs of Yesteryear; Who’s Who in Health; What Job Will
  knitting, crochet, yarn:
    topic: crafts
    cues: knit, knitting, knitter, knitted, yarn, purl, sweater, crochet
    without: quilt
    lists: Knit One; Hooked on Crochet; Warm and Woolly; A Visit to the Yarn; From Fleece
  movies, film, cinema, hollywood, classic movies:
    topic: movies-and-television
    cues: .+
    without: &television television, tv, viewer, episode, series, sitcom, broadcast, network, prime time, sesame street, test pattern, kermit, lucy, lone ranger, lamb chop, rabbit ears, samantha, carol burnett, welk, perry mason, mister ed, talking horse, barney, gilligan, julia child, howdy doody, columbo, jeopardy, captain kangaroo, carson, honeymooners, waltons, bonanza, star trek, mary tyler, doctor who, charlie brown, big bird, addams, cue card, flipper, game show, quiz show, jack benny, one bullet, ask a friend, beatles, whole world watches
    lists: A Trip to the Movies; Lights, Camera; Leading Ladies; Leading Men; Off to See; Great Movie; Saddle Up; Hollywood’s Awards; The Silent Picture; Science Fiction on; Monster Movie; Animated Movie; Superheroes on; What Kind of Movie; Holiday Movies; Blockbusters; Movie Night; Under the Stars at the Drive; Animal Stars
  numbers, counting, math, maths, mathematics:
    topic: words
    cues: numeral, googol, mathematician, number word, counting
    lists: One, Two, Three; Measure It
  olympics, olympic games:
    topic: sports
    cues: olympic
    lists: The Summer Olympic; Track and Field; Snow and Ice Sports; Figure Skating; Tumble and Flip
  pirates:
    cues: pirate, buccaneer
    topic: sea
    also: books, history
    lists: Pirates Ahoy; Treasure Island
  planets, solar system:
    topic: space
    cues: planet, mercury, venus, mars, jupiter, saturn, uranus, neptune, pluto
    without: stick and shadow
    lists: Our Solar System; The Giant Planets; Mission to Mars; Many Moons; Planet Earth from; Our Star
  presidents:
    topic: america
    cues: president
    also: history
    without: dakotas, prairie dog
    lists: Presidents of the United; Presidents’ Day; White House Pets
  quilting, quilts, patchwork, quilters:
    topic: crafts
    cues: quilt, patchwork
    also: farm-and-country
    lists: Classic Quilt; At the Quilting
  school, back to school, classroom:
    topic: nostalgia
    cues: school, classroom, teacher, in class
    also: history, farm-and-country
    without: six sides, wax lips, home permanent
    lists: Back to School; Old School Days; The Classroom Art; The Class Pet; What’s in the Lunch; A Visit to the Library
  sewing, dressmaking:
    topic: crafts
    cues: sew, sewn, seam, thimble, hem, dressmaker, tailor, thread, pincushion, pin, scissors, shears, button
    without: knit, knitting, knitter, knitted, yarn
    lists: Grandma’s Sewing; The Sewing Machine; The Dressmaker’s; Down the Fabric; In the Embroidery; Buttons, Bows; Make Do and Mend; Prints, Plaids
  shapes, geometry:
    topic: art
    cues: geometry, geometric, triangle, hexagon
    lists: Shapes, Lines
  soccer:
    topic: sports
    cues: soccer, world cup, goalkeeper, red card
    without: hockey
    lists: Soccer Saturday
  spring, springtime:
    topic: gardens
    cues: in spring, each spring, every spring, early spring, daffodil, crocus, snowdrop, tulip, lilac
    without: poison, stone crop, contest, cold spring, tulip tree
    also: farm-and-country, trees, weather
    lists: Fickle Spring; Spring on the Farm; Trees in Bloom; Nests and Eggs; The Easter Egg; From Seed to Flower; Baby Animals; May Day
  summer, summertime:
    topic: weather
    without: winter, without summer, damp, little cloud, snow
    cues: summer, heat wave
    lists: Heat Wave; A Perfect Sunny; A Day at the Beach; Summer Camp; Insects That Sing; The Backyard Cookout; Everybody in the Pool; Firefly Evening; The Fourth of July; The Ice Cream Parlor; A Week at the Seaside
  television, tv, classic tv, tv shows, sitcoms:
    topic: movies-and-television
    cues: *television
    lists: Sitcoms We; Come On Down; Saturday Morning; TV Detectives; Our First Television; The Evening News; Friends from Children’s; Welcome to Mayberry; Tune In to
  thanksgiving:
    topic: holidays
    cues: thanksgiving, wishbone, hand turkey, cranberry
    also: america
    lists: Thanksgiving Day
  time, clocks:
    topic: inventions
    cues: clock, sundial, wristwatch, calendar, hourglass
    also: history, travel
    lists: Inventions That Keep Time; Telling Time in
  tools:
    topic: inventions
    cues: screwdriver, hammer, wrench, can opener, tape measure, saw blade
    lists: Tools for the Garden; The Woodworker’s; In the Inventor’s Workshop; Simple Machines
  toys:
    topic: inventions
    cues: toy, doll
    also: nostalgia, history, christmas
    without: cat
    lists: Toys Somebody; Toys Under; The Vintage Toy; Santa’s Workshop
  trains, railroads, railways, locomotives:
    topic: cars-and-trains
    cues: *trains
    without: bertha benz, mustang, stanley, gibraltar, two minute hands
    also: travel, history
    lists: All Aboard the Train; The Age of Steam; Freight Train; Night on the Sleeper; Famous Trains; The Model Railroad; Riding the Subway; Working on the Railroad; At the Railroad Station; Clang Goes
  valentines, valentine’s day:
    topic: holidays
    cues: valentine, candy heart, paper heart
    lists: Be My Valentine
  vegetables, veggies:
    cues: vegetable, tomato, tomatoes, carrot, cucumber, radish, pumpkin, potato, bean, pea, parsnip, leek, onion, asparagus, corn
    without: sweet pea, squirting
    also: gardens, food
    lists: The Vegetable Patch; Eat Your Vegetables; The Salad Bar; At the Farmers’
  winter, snow, wintertime:
    topic: weather
    cues: winter, snow, snowflake, frost, icicle, blizzard
    without: summer, cottonwood, snow leopard, nearer the sun, ring of ice
    also: animals, birds, trees, farm-and-country
    lists: Snow Day; Jack Frost’s; Winter Birds; Trees in Winter; Snow and Ice Sports; Animals of Ice; A White Christmas; Figure Skating; Ready for Winter
  zoo, safari:
    topic: animals
    cues: zoo, lion, tiger, elephant, giraffe, zebra, hippo, rhino, gorilla, panda, cheetah, monkey, chimpanzee
    without: horses dressed, cousin, capybara
    lists: A Day at the Zoo; On Safari; Monkeys, Apes; Animals with Spots; Off on an African
