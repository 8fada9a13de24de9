"""Model-labelled pairs in which a word ends as the other starts or ends. Their threshold was set on them."""

RELATIVES = {
    "en": """indoor/outdoor indoors/outdoor backpack/packing lighting/daylight moonlight/daylight
    football/baseball snowball/basketball blueberry/strawberry raspberry/blackberry bedroom/bathroom
    classroom/ballroom goldfish/starfish jellyfish/swordfish lighthouse/greenhouse farmhouse/household
    sailboat/lifeboat rowboat/boating notebook/cookbook textbook/bookshelf grandfather/godfather
    grandmother/stepmother inside/outside seaside/hillside upstairs/downstairs upload/download
    uphill/downhill overcoat/raincoat thunderstorm/snowstorm sandstorm/stormy waterfall/rainfall
    teaspoon/tablespoon homework/teamwork artwork/workshop bedtime/lunchtime daytime/timetable
    birthday/weekday midnight/overnight tonight/nightmare blackbird/hummingbird seabird/birdhouse
    toothbrush/hairbrush paintbrush/brushing newspaper/wallpaper sandpaper/paperback spaceship/battleship
    warship/shipwreck campfire/wildfire bonfire/fireplace pancake/cupcake peanut/walnut coconut/hazelnut
    fireman/policeman postman/fisherman cowboy/schoolboy teacup/eggcup teapot/flowerpot handbag/schoolbag
    mailbox/toolbox railway/highway armchair/wheelchair doorbell/cowbell sunflower/wildflower
    underwater/seawater rainwater/waterproof keyboard/blackboard skateboard/surfboard playground/underground
    backyard/courtyard telephone/microphone headphone/smartphone bicycle/tricycle motorcycle/cycling
    unlock/padlock unpack/backpack disappear/reappear discover/uncover rebuild/building replay/playful
    untie/necktie import/export inhale/exhale increase/decrease interior/exterior telescope/microscope
    photograph/autograph triangle/rectangle kilometer/centimeter earthworm/silkworm rattlesnake/snakeskin
    bulldog/sheepdog seahorse/racehorse horseshoe/snowshoe barefoot/footprint forehead/headache
    limestone/sandstone driftwood/firewood plywood/wooden seashell/eggshell windmill/sawmill
    pineapple/applesauce grapefruit/fruity popcorn/cornfield""",
    "fr": """soulever/relever enlever/soulever défaut/faute apporter/emporter transporter/rapporter
    importer/exporter revenir/parvenir défaire/refaire découvrir/recouvrir découper/recouper
    accourir/parcourir endormir/rendormir emmener/ramener amener/promener attacher/détacher
    accrocher/décrocher gonfler/dégonfler emballer/déballer embarquer/débarquer enrouler/dérouler
    déplier/replier déplacer/remplacer déposer/reposer retourner/détourner contourner/retourner
    apparaître/disparaître décoller/recoller démonter/remonter enfermer/refermer déboucher/reboucher
    enterrer/déterrer emménager/déménager encourager/décourager décharger/recharger retirer/attirer
    étirer/retirer survoler/envoler reprendre/surprendre apprendre/comprendre prévoir/revoir
    inscrire/décrire inspirer/respirer envoyer/renvoyer combattre/abattre débattre/combattre
    bonheur/malheur bonjour/séjour bonsoir/soirée minuit/nuitée parapluie/pluie parasol/tournesol
    portefeuille/millefeuille portefeuille/feuillage téléphone/microphone télescope/microscope
    bicyclette/motocyclette tricycle/cycliste triangle/rectangle kilomètre/centimètre
    thermomètre/baromètre autoroute/routier aéroport/héliport football/handball supermarché/hypermarché
    printemps/longtemps contretemps/longtemps photographie/calligraphie hémisphère/atmosphère
    intérieur/extérieur dessous/sous-sol ensoleillé/soleil enneigé/déneiger atterrir/terrestre
    souterrain/terrasse affiche/fichier encadrer/cadrage emprisonner/prisonnier empoisonner/contrepoison
    aplatir/plateau allonger/prolonger allonger/longueur agrandir/grandeur éclairer/clairière
    refroidir/froideur réchauffer/surchauffer préchauffer/chauffage impatient/patience
    malchance/chanceux malhonnête/honnêteté désordre/ordonné inconnu/reconnu injuste/justice
    invisible/prévisible incroyable/croyant immobile/automobile déchausser/chaussure
    débrancher/rebrancher détendre/étendre suspendre/pendule entretenir/soutenir retenir/maintenir
    recopier/photocopier apporter/portable remplir/emplir déshabiller/rhabiller dérégler/réglage
    rebondir/bondissant déranger/arranger dépasser/surpasser remettre/permettre redresser/dressage""",
}

LOOK_ALIKES = {
    "en": """kitten/mitten mountain/fountain nation/station letter/butter hammer/summer flower/shower
    tower/power pillow/willow yellow/fellow candle/handle bottle/cattle castle/whistle rocket/pocket
    ticket/cricket jacket/bucket monkey/donkey turkey/hockey honey/money carrot/parrot dragon/wagon
    button/cotton mutton/button weather/feather leather/feather mother/brother father/mother sister/monster
    winter/painter hunter/printer teacher/preacher singer/finger danger/stranger table/stable cable/vegetable
    marble/bubble apple/ripple purple/maple jungle/angle eagle/beagle uncle/bicycle needle/noodle
    puddle/saddle night/knight light/flight bright/fright train/brain grain/drain chair/stair bread/thread
    dream/cream stream/scream beach/peach coast/toast roast/boast house/mouse blouse/spouse stone/phone
    brown/crown clown/crown sound/ground round/hound block/clock track/crack brick/trick spring/string
    swing/wing morning/evening pudding/wedding ceiling/feeling village/cottage cabbage/garbage
    sausage/message picture/nature treasure/pleasure cushion/fashion potion/lotion lemon/salmon
    melon/gallon spider/rider slipper/zipper copper/pepper cherry/ferry berry/merry jelly/belly
    puppy/poppy elephant/giant pirate/karate planet/magnet trumpet/carpet helmet/comet blanket/basket
    darkness/kindness careful/beautiful friendship/spaceship painting/fishing island/garland
    penguin/sequin scarf/carpet glove/lovely window/shadow onion/champion""",
    "fr": """mouton/bouton chaton/raton bâton/carton poisson/boisson buisson/frisson maison/saison
    raison/prison ballon/vallon papillon/pavillon tourbillon/bouillon citron/potiron marron/patron
    dragon/wagon cochon/bouchon torchon/capuchon camion/champion château/gâteau bateau/râteau
    chapeau/drapeau rideau/cadeau oiseau/ciseau marteau/couteau manteau/plateau taureau/bureau
    fourchette/assiette baguette/raquette chaussette/poussette lunette/dînette trompette/tempête
    abeille/oreille bouteille/corbeille feuille/famille chenille/vanille grenouille/citrouille
    paille/bataille médaille/muraille montagne/campagne fromage/nuage village/plage orage/courage
    voyage/paysage voiture/confiture peinture/ceinture nature/aventure rivière/lumière sorcière/barrière
    pierre/lierre terre/verre guerre/tonnerre jardin/gradin lapin/sapin moulin/câlin requin/bouquin
    poussin/coussin raisin/voisin cuisine/usine colline/praline farine/narine baleine/haleine
    fontaine/capitaine laine/plaine pomme/gomme poire/armoire histoire/victoire miroir/tiroir
    bouche/mouche douche/louche vache/tache cloche/poche branche/planche table/sable cartable/étable
    route/croûte soupe/loupe boule/poule mousse/trousse course/bourse danse/anse chanter/planter
    manger/ranger boulanger/étranger pompier/papier panier/grenier cahier/rocher chanteur/facteur
    docteur/tracteur couleur/douleur chaleur/voleur éléphant/enfant serpent/argent renard/canard
    escargot/fagot forêt/intérêt tomate/pirate bracelet/poulet sifflet/reflet jouet/fouet
    tortue/statue canon/melon fusée/musée cheval/festival soleil/orteil radis/paradis valise/église""",
}
