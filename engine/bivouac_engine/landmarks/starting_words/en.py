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
