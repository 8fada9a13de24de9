"""English starting words: concrete, fit for children, and spelt alike on both sides of the Atlantic."""

REALMS = (
    # Animals
    """lion tiger elephant giraffe zebra monkey gorilla camel kangaroo panda bear wolf fox deer rabbit
    squirrel hedgehog mouse bat owl eagle parrot peacock swan duck penguin frog snake crocodile turtle snail
    spider ant bee butterfly worm cat dog horse cow pig sheep goat chicken dinosaur whale shark dolphin
    octopus crab feather nest tail beaver mosquito""",
    # Land, sea and sky
    """mountain volcano desert jungle forest river lake waterfall cave cliff swamp ocean beach wave sand mud
    rock glacier snow ice rain cloud storm wind fog rainbow lightning sun moon star planet comet night
    winter summer spring fire smoke shadow tree leaf flower rose grass cactus seed root oak bamboo puddle
    meadow garden farm shell earthquake""",
    # Food and drink
    """apple banana lemon orange cherry strawberry grape pineapple coconut peach pumpkin carrot potato
    tomato onion garlic mushroom corn bean rice bread butter cheese egg milk honey jam sugar salt pepper
    chocolate cake cookie pie pancake popcorn pizza spaghetti sandwich burger sausage bacon soup salad tea
    coffee juice lemonade picnic breakfast ketchup peanut toast mint lollipop""",
    # At home
    """bed pillow blanket sofa chair table lamp candle mirror clock door window key roof chimney stairs
    attic carpet curtain bath soap towel sponge broom bucket oven fridge kettle spoon fork knife bottle
    basket box hammer nail ladder rope chain glue scissors needle magnet battery telephone television
    computer camera umbrella suitcase fence brick glass shower shovel""",
    # The body and what it wears
    """hand foot eye ear nose tooth tongue hair beard heart brain bone thumb knee muscle smile tear voice
    baby hat scarf glove boot sock shoe coat dress shirt belt button pocket zipper helmet mask ring necklace
    watch glasses wig perfume silk wool leather ribbon apron uniform slipper tattoo bandage diamond lipstick
    backpack wallet sleep fever""",
    # Out and about
    """train bus taxi truck tractor bicycle airplane helicopter rocket submarine ship canoe ambulance wheel
    engine anchor parachute road bridge tunnel tower lighthouse windmill factory airport hotel hospital
    school library museum bank market restaurant prison church fountain statue tent igloo pyramid village
    city ticket passport flag coin stamp newspaper elevator doctor teacher nurse police firefighter
    astronaut""",
    # Tales
    """king queen princess knight castle crown throne sword shield arrow cannon dragon unicorn mermaid fairy
    witch wizard giant elf ghost vampire skeleton monster mummy angel genie alien robot pirate cowboy ninja
    viking spy detective thief superhero wand potion gold silver maze dream secret pharaoh gladiator dungeon
    emperor troll cape lantern soldier torch zombie snowman scarecrow""",
    # Play, music and art
    """piano guitar violin drum trumpet flute bell whistle radio microphone song dance ballet opera circus
    clown juggler puppet doll balloon kite swing puzzle chess dice card ball tennis golf soccer baseball
    basketball hockey ski skate karate marathon medal trophy stadium referee paint pencil ink paper book
    poem movie cartoon birthday wedding gift fireworks carnival trampoline""",
)

# Pairs from two realms that the partner's lexicon scored as close, or that share a root.
RELATED = """
lion: dragon; tiger: jungle forest; elephant: giant bone; giraffe: jungle unicorn; monkey: jungle puppet;
gorilla: jungle forest; camel: cowboy; panda: unicorn; wolf: monster; rabbit: unicorn; bat: baseball ball
glove swing tennis hockey vampire golf battery; owl: scarecrow; eagle: kite; parrot: kite; peacock: rainbow;
duck: egg; penguin: kite; frog: cactus dragon; snake: dragon; crocodile: swamp jungle giant monster; turtle:
shell; snail: shell mushroom egg soup; ant: queen; bee: honey queen; butterfly: flower kite; horse: cowboy
unicorn; cow: cowboy farm milk; pig: sausage bacon farm; sheep: wool farm; goat: cowboy unicorn cheese;
chicken: egg soup bacon sausage tomato burger jungle sandwich; dinosaur: dragon monster giant skeleton;
whale: giant ocean ship mermaid submarine; shark: ocean mermaid submarine; dolphin: ocean submarine mermaid
ship beach; octopus: egg mermaid mushroom sponge shell spaghetti; feather: kite hair silk airplane wig;
nest: egg baby; tail: comet nose; beaver: hat beard helmet; mosquito: fever; mountain: ski bicycle; river:
canoe fountain bridge; lake: canoe fountain; waterfall: fountain parachute shower; cave: tunnel dungeon;
ocean: mermaid submarine ship; beach: umbrella lighthouse; sand: salt; mud: sponge; glacier: ski snowman
igloo skate; snow: snowman ski igloo skate; ice: snowman hockey skate igloo fridge ski lollipop; rain:
umbrella shower snowman; cloud: snowman; storm: umbrella; wind: windmill whistle; rainbow: orange;
lightning: battery torch; sun: umbrella; moon: astronaut; planet: astronaut alien; comet: astronaut rocket;
night: sleep bed; winter: snowman ski igloo; summer: picnic; fire: firefighter torch fireworks chimney;
smoke: chimney candle; shadow: ghost mask; tree: cherry apple pineapple coconut strawberry banana orange;
leaf: carrot mushroom onion; flower: cherry orange peach strawberry pineapple carrot bean; rose: cherry
peach grape orange; grass: corn; cactus: bean pineapple mushroom tomato; seed: bean corn carrot peanut onion
tomato potato pumpkin pepper rice strawberry banana egg coconut garlic salad pineapple grape; root: carrot
onion; oak: cherry grape apple; bamboo: coconut pineapple rice flute; puddle: shower fountain bucket;
garden: picnic fence; farm: tractor factory village windmill; shell: egg cannon; grape: bottle; pumpkin:
scarecrow; potato: oven; garlic: perfume oven; bread: oven; butter: oven spoon; milk: bottle; chocolate:
birthday; cake: birthday oven; cookie: oven birthday; pie: oven; pancake: oven; pizza: oven restaurant;
sandwich: restaurant oven; burger: restaurant; sausage: oven; bacon: oven; soup: kettle spoon; salad:
restaurant; tea: kettle bottle; coffee: bottle kettle; juice: bottle; lemonade: bottle; picnic: tent basket
umbrella; breakfast: restaurant oven; toast: oven; mint: coin; lollipop: birthday glue; bed: sleep hotel;
pillow: sleep; blanket: wool coat scarf silk hat; sofa: sleep; chair: throne; lamp: lantern torch
lighthouse; candle: torch lantern; clock: watch; key: button; roof: tower tent elevator; chimney: tower;
stairs: elevator; attic: igloo elevator; carpet: wool; curtain: silk wool apron; soap: perfume; towel: paper
apron wool silk bandage; broom: wand witch; fridge: igloo; knife: sword; bottle: potion fountain; basket:
basketball ball; box: stamp; hammer: sword hand; nail: thumb hair; ladder: elevator; rope: belt parachute
ribbon anchor bandage; chain: necklace ring belt; glue: paint; scissors: sword; battery: torch; telephone:
radio microphone bell voice ring; television: radio movie watch; computer: robot; camera: movie glasses
microphone; umbrella: tent; suitcase: backpack wallet pocket zipper; fence: bridge shield; glass: glasses;
shower: fountain; shovel: tractor; hand: wand; ear: bell whistle microphone trumpet; tooth: crown; bone:
skeleton; knee: skeleton; voice: microphone song whistle guitar trumpet piano; baby: nurse mummy doll; hat:
crown cape; scarf: cape; glove: baseball ball hockey; shoe: skate; coat: paint cape; dress: cape wedding;
shirt: cape; belt: karate; button: arrow bell; pocket: card; helmet: shield soldier; mask: shield; ring:
bell; necklace: silver gold; watch: spy; ribbon: medal ink; uniform: soldier karate; tattoo: ink paint;
diamond: gold silver ball; lipstick: paint; backpack: tent; wallet: card; sleep: dream hotel; bicycle: ski
marathon; airplane: kite; helicopter: kite; rocket: cannon fireworks; submarine: mermaid; ship: pirate;
canoe: ski; wheel: skate; parachute: kite trampoline; tunnel: maze; tower: castle dungeon; lighthouse:
lantern torch; windmill: swing; library: book; museum: paint; tent: circus; igloo: snowman; pyramid: pharaoh
maze; coin: gold silver medal card; stamp: ink card paper; newspaper: paper book cartoon; police: detective
spy; firefighter: detective; astronaut: alien; king: chess; knight: chess; cannon: fireworks; fairy: doll;
wizard: juggler; ninja: karate; superhero: cartoon; gold: medal trophy; silver: medal; maze: puzzle; torch:
fireworks; snowman: ski
"""
