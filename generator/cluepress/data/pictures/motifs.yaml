# Each subject has a cover's colours (background, accent, and the ground that pictures stand on),
# and its pictures, the most telling first. A sub-topic that is not here takes its topic's.
subjects:
  america: [navy red sky, statue-of-liberty eagle classical-building american-football baseball star pie bison hot-dog hamburger top-hat bell cactus]
  animals: [green yellow cream, lion elephant giraffe fox zebra monkey panda tiger-face kangaroo hedgehog koala turtle]
  art: [purple yellow cream, artist-palette framed-picture paintbrush crayon artist amphora pencil rainbow sunflower fountain-pen triangular-ruler classical-building]
  bible: [burgundy gold sky, church dove open-book latin-cross folded-hands candle scroll ewe sheaf-of-rice bread grapes rainbow fish]
  birds: [teal gold sky, parrot owl flamingo peacock duck swan blackbird nest-with-eggs dove feather eagle penguin]
  body: [blue yellow sky, anatomical-heart brain lungs tooth bone eye ear flexed-biceps foot stethoscope dna nose]
  books: [burgundy gold cream, books open-book glasses closed-book fountain-pen green-book scroll blue-book bookmark hot-beverage orange-book candle]
  cars-and-trains: [red yellow sky, locomotive automobile racing-car bus pickup-truck taxi high-speed-train fire-engine tram fuel-pump sport-utility-vehicle railway-car]
  cats: [plum pink blush, cat black-cat cat-face yarn paw-prints smiling-cat-with-heart-eyes fish grinning-cat mouse glass-of-milk basket kissing-cat]
  christmas: [red gold ice, christmas-tree snowman wrapped-gift santa-claus bell snowflake ribbon candle glowing-star sled mrs-claus cookie]
  crafts: [teal pink cream, yarn thread scissors sewing-needle ribbon scarf safety-pin socks basket dress gloves straight-ruler]
  dogs: [blue gold sky, dog-face dog poodle bone guide-dog paw-prints service-dog meat-on-bone flying-disc softball house-with-garden sports-medal]
  earth: [brown orange sky, globe-showing-americas volcano snow-capped-mountain gem-stone rock desert mountain water-wave pick globe-showing-europe-africa compass national-park]
  farm-and-country: [red yellow sky, tractor cow rooster pig ewe ear-of-corn horse sheaf-of-rice farmer chicken goat sunflower]
  food: [red yellow cream, spaghetti pizza cheese-wedge shortcake bread cooking strawberry pot-of-food avocado croissant carrot pie]
  gardens: [forest gold cream, sunflower tulip potted-plant rose seedling hyacinth hibiscus butterfly herb carrot bouquet lady-beetle]
  history: [brown gold cream, castle classical-building crown scroll amphora crossed-swords hourglass-done moai shield old-key world-map compass]
  holidays: [purple gold blush, party-popper jack-o-lantern christmas-tree turkey heart-with-ribbon shamrock wrapped-gift balloon birthday-cake fireworks pinata red-paper-lantern]
  insects: [green yellow cream, lady-beetle butterfly honeybee beetle ant bug cricket fly snail spider worm magnifying-glass-tilted-left]
  inventions: [navy yellow sky, light-bulb gear telephone magnet small-airplane microscope battery camera radio electric-plug desktop-computer wrench]
  movies-and-television: [burgundy gold cream, clapper-board popcorn television movie-camera film-projector film-frames admission-tickets star performing-arts videocassette trophy sunglasses]
  music: [plum gold cream, guitar musical-notes saxophone trumpet drum musical-keyboard banjo accordion microphone maracas flute headphone]
  nostalgia: [teal coral cream, radio telephone roller-skate television camera teddy-bear videocassette yo-yo mantelpiece-clock soft-ice-cream mirror-ball barber-pole]
  pets: [teal orange sky, dog-face cat-face rabbit hamster tropical-fish parrot turtle paw-prints poodle bone mouse lizard]
  sea: [navy gold cream, spouting-whale octopus tropical-fish sailboat crab dolphin anchor spiral-shell coral shark jellyfish lobster]
  space: [navy gold dusk, rocket ringed-planet astronaut crescent-moon globe-showing-americas comet satellite glowing-star telescope flying-saucer full-moon sun]
  sports: [green yellow sky, trophy soccer-ball basketball american-football baseball tennis ping-pong flag-in-hole bowling ice-skate boxing-glove 1st-place-medal]
  travel: [blue yellow cream, airplane luggage world-map camera passenger-ship compass globe-showing-europe-africa desert-island tokyo-tower statue-of-liberty umbrella-on-ground sunglasses]
  trees: [forest lime cream, deciduous-tree evergreen-tree maple-leaf palm-tree fallen-leaf chestnut wood leaf-fluttering-in-wind chipmunk seedling red-apple owl]
  weather: [navy yellow sky, sun-behind-rain-cloud rainbow umbrella-with-rain-drops cloud-with-lightning sun tornado snowflake thermometer cloud-with-snow wind-face high-voltage droplet]
  words: [navy orange sky, input-latin-letters speech-balloon pencil open-book input-latin-lowercase red-question-mark fountain-pen memo red-exclamation-mark magnifying-glass-tilted-left thought-balloon newspaper]

  autumn: [brown orange cream, maple-leaf fallen-leaf chestnut red-apple mushroom hedgehog chipmunk pie ear-of-corn scarf]
  baking: [brown pink cream, pie cupcake bread croissant cookie shortcake pretzel butter doughnut baguette-bread]
  baseball: [navy red sky, baseball billed-cap stadium hot-dog trophy peanuts softball]
  basketball: [navy orange sky, basketball person-bouncing-ball running-shoe trophy running-shirt stopwatch]
  beach: [blue yellow sky, umbrella-on-ground spiral-shell crab palm-tree sun sunglasses sailboat soft-ice-cream thong-sandal water-wave]
  bees: [brown gold sky, honeybee honey-pot sunflower blossom tulip hyacinth]
  birthday: [purple yellow sky, birthday-cake balloon wrapped-gift party-popper cupcake confetti-ball]
  butterflies: [purple lime cream, butterfly bug hibiscus blossom hyacinth herb]
  camping: [forest orange sky, tent evergreen-tree fire canoe backpack hiking-boot compass flashlight]
  cars: [red yellow sky, automobile racing-car pickup-truck taxi sport-utility-vehicle fuel-pump wheel chequered-flag]
  castles: [navy gold sky, castle crown shield crossed-swords dragon horse old-key scroll]
  clothes: [plum pink cream, dress womans-hat coat high-heeled-shoe handbag t-shirt jeans necktie scarf]
  computers: [navy lime sky, laptop desktop-computer keyboard computer-mouse floppy-disk printer joystick robot]
  desserts: [plum pink blush, shortcake cupcake soft-ice-cream doughnut pie lollipop cookie chocolate-bar candy]
  dinosaurs: [forest orange cream, t-rex sauropod volcano bone palm-tree comet egg]
  easter: [purple yellow sky, rabbit hatching-chick tulip nest-with-eggs hyacinth basket ewe blossom]
  feelings: [purple yellow sky, smiling-face-with-hearts grinning-face crying-face astonished-face angry-face thinking-face red-heart]
  fish: [navy gold cream, tropical-fish fish blowfish shark coral spiral-shell]
  fishing: [forest gold sky, fishing-pole fish canoe hook worm billed-cap]
  flowers: [forest pink cream, bouquet tulip sunflower rose hibiscus hyacinth cherry-blossom blossom lotus]
  football: [forest gold sky, american-football stadium trophy megaphone stopwatch sports-medal]
  fruits: [green yellow cream, strawberry pineapple grapes red-apple watermelon cherries lemon pear banana]
  golf: [forest gold sky, flag-in-hole person-golfing trophy billed-cap deciduous-tree sun]
  halloween: [black orange dusk, jack-o-lantern ghost spider-web candy crescent-moon owl bat black-cat broom]
  horses: [brown gold sky, horse horse-face horse-racing carrot rosette red-apple carousel-horse]
  house: [teal gold cream, house-with-garden couch-and-lamp teapot bed key chair potted-plant bathtub]
  jobs: [blue yellow sky, firefighter cook health-worker farmer pilot scientist mechanic artist]
  knitting: [teal pink cream, yarn scarf socks gloves basket ewe scissors]
  numbers: [blue yellow cream, abacus input-numbers triangular-ruler plus game-die divide straight-ruler bar-chart]
  pirates: [navy gold sky, pirate-flag parrot world-map desert-island anchor crossed-swords gem-stone compass]
  presidents: [navy red sky, classical-building eagle top-hat ballot-box-with-ballot scroll star statue-of-liberty]
  school: [green yellow cream, backpack books pencil red-apple crayon graduation-cap straight-ruler abacus]
  sewing: [teal pink cream, thread sewing-needle scissors dress safety-pin ribbon straight-ruler]
  soccer: [green yellow sky, soccer-ball goal-net trophy running-shoe stadium stopwatch]
  spring: [green yellow sky, tulip hatching-chick cherry-blossom butterfly seedling rabbit nest-with-eggs umbrella-with-rain-drops]
  summer: [blue yellow sky, sun watermelon soft-ice-cream umbrella-on-ground sunglasses sunflower sailboat kite]
  thanksgiving: [brown orange cream, turkey pie maple-leaf ear-of-corn fallen-leaf red-apple sheaf-of-rice chestnut]
  time: [navy gold cream, alarm-clock hourglass-done mantelpiece-clock watch stopwatch spiral-calendar]
  tools: [charcoal orange cream, toolbox hammer carpentry-saw wrench screwdriver nut-and-bolt ladder]
  toys: [blue yellow cream, teddy-bear kite yo-yo nesting-dolls puzzle-piece balloon robot game-die]
  trains: [forest gold sky, locomotive high-speed-train railway-car tram train station ticket]
  valentines: [red pink blush, heart-with-ribbon rose love-letter two-hearts bouquet chocolate-bar teddy-bear]
  vegetables: [forest orange cream, carrot tomato broccoli ear-of-corn bell-pepper pea-pod onion potato]
  winter: [navy sky ice, snowman snowflake sled evergreen-tree scarf ice-skate gloves hot-beverage skis]

# These of the subjects' pictures are bare heads, which cannot stand on a cover's ground. Each has
# the picture of the whole creature, if there is one.
heads:
  cat-face: cat
  chicken: rooster
  dog-face: dog
  fox: ""
  grinning-cat: cat
  hamster: ""
  horse-face: horse
  kissing-cat: cat
  koala: ""
  lion: ""
  mrs-claus: ""
  panda: ""
  robot: ""
  santa-claus: ""
  smiling-cat-with-heart-eyes: cat
  tiger-face: tiger
  wind-face: ""

# These other words come to mind on seeing a picture that has one of the words on the left in its name.
usual_words:
  airplane: plane aeroplane aircraft jet flight
  amphora: vase urn jar pottery
  anatomical: organ
  ant beetle bug butterfly cricket fly honeybee: insect bug
  artist palette paintbrush framed: paint painter painting art brush
  astronaut: spaceman spacesuit helmet
  automobile taxi vehicle: car auto cab jeep
  backpack: rucksack bag
  baseball basketball football softball tennis: ball
  beverage: coffee tea cocoa cup mug
  bird dove duck eagle flamingo owl parrot peacock penguin swan rooster chicken turkey chick: bird
  bison: buffalo
  bouquet blossom hibiscus hyacinth lotus rose sunflower tulip: flower bloom blossom petal
  bowling: pin skittle
  bread: loaf
  bug: caterpillar larva
  bulb: lightbulb lamp idea
  cake shortcake cupcake: cake muffin
  candle: flame
  canoe sailboat ship: boat ship sail yacht liner
  castle: fort fortress palace
  cat: kitten kitty feline
  chestnut: nut acorn conker
  chicken rooster chick: hen chicken cockerel
  chipmunk: squirrel
  church: chapel steeple
  clapper: clapboard clapperboard film movie action
  classical: temple column museum bank capitol
  comet: meteor
  computer laptop: computer monitor screen
  cookie: biscuit
  cooking: egg pan skillet
  corn: maize cob
  cow: cattle calf
  cricket: grasshopper locust
  deciduous: oak
  deer: reindeer stag antler rudolph
  disc: frisbee
  dog poodle: dog puppy pup hound canine
  dove: pigeon peace
  droplet drops: raindrop drop water rain
  evergreen: pine fir spruce conifer
  ewe: sheep lamb
  fish blowfish shark: fish goldfish
  flag: golf
  flexed: arm muscle
  folded: pray prayer
  fuel: gas gasoline petrol
  gear: cog
  gem: diamond jewel gemstone crystal
  gift: present parcel
  glasses: spectacles eyeglasses
  globe: earth world planet
  gloves: mitten
  hamburger: burger
  hamster: gerbil
  heart hearts: love valentine
  herb seedling: plant leaf leaves sprout
  honeybee: bee bumblebee
  horse: pony mare stallion
  hourglass clock watch stopwatch: time timer clock
  house: home cottage
  input: alphabet abc
  keyboard: piano
  lady: ladybug ladybird
  lantern: pumpkin
  leaf: leaves
  lightning voltage: lightning thunder storm thunderstorm bolt
  locomotive railway tram: train engine trolley
  luggage: suitcase baggage
  magnifying: magnifier lens
  monkey: ape
  mouse: mice
  movie projector: film movie cinema
  mushroom: toadstool fungus
  performing: mask theater theatre drama
  pick: pickaxe
  pig: hog piglet
  pot: stew soup
  rabbit: bunny hare
  rex sauropod: dinosaur tyrannosaurus brontosaurus
  ribbon: bow
  ringed: saturn
  rock: stone boulder
  rocket: spaceship spacecraft
  saucer: ufo
  scroll: parchment
  shamrock: clover
  sheaf: wheat grain barley harvest
  shell: seashell conch
  sled: sleigh sledge toboggan
  soccer: football
  spaghetti: pasta noodle
  telephone: phone
  television: tv
  thread: spool cotton
  tokyo: eiffel
  tooth: teeth molar
  tornado: twister cyclone
  trophy medal: cup prize award
  turtle: tortoise
  videocassette: video tape cassette
  violin: fiddle
  wave: ocean sea surf
  wood: log timber
  yarn: wool
