"""Model-labelled pairs, written without sight of the code. Never tune on them: they are the fair measure."""

RELATIVES = {
    "en": """glass/glazed book/notebook decide/decision pony/ponies lose/loss fair/unfair behave/misbehave
    child/children king/kingdom neck/necklace sad/sadness act/actor flow/overflow arm/armchair coast/coastal
    bee/beehive drum/drummer pay/payment sleep/asleep poison/poisonous danger/dangerous corn/popcorn
    decorate/decoration luck/unlucky wool/woollen paper/newspaper sky/skyscraper polite/impolite ski/skiing
    carry/carried space/spacious fish/goldfish magic/magician wind/windmill knife/knives wood/wooden
    wide/width swim/swimming finger/fingerprint hair/haircut angry/anger cup/cupboard lazy/laziness
    drink/drinkable ride/riding apple/apples fly/flight snow/snowman dark/darkness berry/blueberry
    sail/sailor tell/tale blood/bleed air/airport egg/eggshell hand/handbag like/dislike eye/eyebrow
    kitchen/kitchenette smile/smiled school/preschool high/height collect/collection lion/lioness
    hunt/hunter bake/bakery gold/gilded baby/babyish love/lovely coat/raincoat large/enlarge mouse/mice
    laugh/laughed freeze/frozen sheep/shepherd light/lighthouse quick/quickly red/reddish market/supermarket
    run/running fur/furry thief/theft lock/unlock deep/depth bath/bathe kind/kindness art/artist
    destroy/destruction fall/fallen breath/breathing fold/unfold milk/milkshake spoon/teaspoon noise/noisy
    book/booklet nine/ninth music/musician library/librarian happy/happier teach/teacher horse/horseshoe
    cry/cried winter/wintry build/built grow/growth piano/pianist comfort/comfortable box/boxes
    bird/blackbird star/starfish door/doorbell muscle/muscular hero/heroic invent/invention web/cobweb
    think/thought sit/seat history/historian nature/natural obey/disobey whistle/whistling honest/dishonest
    proud/pride agree/agreement sleep/slept toast/toaster sing/sang fog/foggy cycle/recycle colour/colourful
    dress/undress wash/washable face/facial sand/sandy cherry/cherries use/reusable long/length
    science/scientist day/birthday two/twice water/waterfall clean/cleaner slow/slowly print/printer
    travel/traveller dish/dishes mother/motherhood die/death big/biggest speak/speech pillow/pillowcase
    candle/candlestick drum/drumming shovel/shovelled basket/basketful thunder/thunderstorm puzzle/puzzling
    blanket/blankets calf/calves loaf/loaves scarf/scarves catch/caught dig/digger sweep/swept weave/woven
    ride/rider shake/shaky slip/slippery spice/spicy bubble/bubbly silk/silky rust/rusty cream/creamy
    grease/greasy sponge/spongy curl/curly pirate/piracy planet/planetary ocean/oceanic island/islander
    village/villager castle/sandcastle bridge/footbridge brush/hairbrush shell/seashell pot/pottery
    clock/clockwise nail/fingernail cake/cupcake button/unbutton fold/unfolded build/rebuilt cycle/recycling
    guitar/guitarist cartoon/cartoonist comedy/comedian law/lawyer bank/banker statue/statuette
    sweet/sweetness bright/brightly heavy/heavier tiny/tiniest thin/thinner flat/flatten short/shortage
    empty/emptied invent/inventor laugh/laughter cloth/clothes straw/strawberry pepper/peppermint
    honey/honeycomb spider/spiderweb snail/snails jelly/jellyfish skate/skateboard surf/surfer climb/climber
    juggle/juggler knit/knitting dive/diving camp/campsite hunt/huntsman courage/encourage danger/endangered
    taste/tasteless break/unbreakable robot/robotic magnet/magnetic metal/metallic angel/angelic
    hero/heroism crown/crowned knee/kneel tooth/toothache elbow/elbows lemon/lemonade boil/boiler
    mix/mixture paper/wallpaper stair/upstairs window/windowsill member/membership knight/knighthood
    child/childish cloud/cloudless feather/feathery shadow/shadowy pocket/pickpocket ladder/stepladder
    mirror/mirrored hammer/hammering rope/tightrope chair/armchair treasure/treasurer secret/secrecy
    tail/ponytail saddle/unsaddle tractor/tractors sprinkle/sprinkler grocer/groceries spin/spun
    glass/hourglass bounce/bouncy giggle/giggly athlete/athletic pebble/pebbly erase/eraser
    sneeze/sneezing""",
    "fr": """blesser/blessure content/mécontent clair/clarté nuit/nocturne prison/emprisonner
    chèvre/chevreau large/élargir orage/orageux feuille/feuillage boîte/emboîter vin/vigne fleur/floral
    arbre/arbuste dent/dentiste arroser/arrosoir raser/rasoir prince/princesse dormir/endormi plier/déplier
    âne/ânon jeu/joueur sapin/sapinière nez/nasal bois/boisé doigt/doigté connu/inconnu lune/lunaire
    mer/marin animal/animaux nid/nicher fer/ferraille piano/pianiste glace/glaçon faire/défaire
    ferme/fermier marché/supermarché rue/ruelle acteur/actrice barque/débarquer été/estival courir/couru
    pain/pané chat/chaton vent/paravent dame/madame rouge/rougir pêcher/pêcheur nuit/minuit lumière/lumineux
    manteau/portemanteau construire/construction coudre/cousu chapeau/chapelier rapide/rapidité
    baigner/baignoire salade/saladier moto/motocross mois/mensuel jour/journée poudre/poudreuse île/îlot
    écrire/écrit cheval/chevaux laver/lavage conduire/conducteur rire/riant tomber/retomber cheval/cavalier
    mère/maternel bateau/bateaux rond/arrondir cloche/clochette faim/affamé cuire/cuisson cuisine/cuisinier
    terre/atterrir neuf/neuve venir/revenir nager/nageur lait/laitier enfant/enfance blanc/blanche
    ligne/souligner frais/fraîcheur chanter/chanson boule/boulette boire/boisson poire/poirier beau/belle
    hiver/hivernal guérir/guérison nuage/nuageux lapin/lapereau couleur/colorier brûler/brûlure lion/lionne
    corps/corporel lire/lecture lire/relire lent/lentement musique/musicien éléphant/éléphanteau
    ciel/céleste fourche/fourchette manger/mangeons décorer/décoration ciseau/ciseler rhume/enrhumé
    bain/baigneur frère/fraternel prendre/pris vieux/vieille givre/dégivrer café/cafetière école/écolier
    gentil/gentillesse heureux/heureuse jeter/jette livre/librairie coquille/coquillage voyage/voyageur
    bijou/bijouterie tigre/tigresse bras/bracelet table/attabler siffler/sifflet chien/chienne
    fleur/fleuriste ouvrir/ouvert boire/buvons voler/survoler genou/agenouiller pierre/pierreux
    pluie/pluvieux poli/impoli nettoyer/nettoie chasser/chasseur matin/matinal fou/folie genou/genoux
    os/désosser terre/souterrain bouche/bouchée mètre/kilomètre vis/tournevis village/villageois
    soir/bonsoir vin/vinaigre balai/balayer dessin/dessiner prune/pruneau olive/olivier fraise/fraisier
    amande/amandier soupe/soupière beurre/beurrier sucre/sucrerie fromage/fromager poivre/poivrière
    farine/enfariné crème/écrémé vinaigre/vinaigrette thé/théière baleine/baleineau âne/ânesse
    fourmi/fourmilière guêpe/guêpier singe/singerie aigle/aiglon pigeon/pigeonnier mouche/moucheron
    taupe/taupinière bijou/bijoutier drapeau/drapeaux vitre/vitrail brosse/brossage peigne/peigner
    savon/savonnette douche/doucher bain/baignoire scie/sciure colle/décoller pli/déplier brume/brumeux
    neige/déneiger gel/dégeler ombre/ombrelle roche/rocher herbe/désherber branche/branchage
    racine/déraciner violon/violoniste tambour/tambourin trompette/trompettiste flûte/flûtiste
    chanson/chansonnette danse/danseuse dessin/dessinateur sculpter/sculpture nager/nageoire
    plonger/plongeoir sauter/sautiller courir/coureur rouler/roulette siffler/sifflement souffler/essoufflé
    grimper/grimpeur boire/buvable lire/lecteur ouvrir/ouverture rouge/rougeâtre jaune/jaunir noir/noirceur
    doux/douceur long/allonger gros/grossir mince/amincir sale/salir jeune/rajeunir vieux/vieillir
    bras/brassard coude/accoudoir épaule/épaulette dos/dossard barbe/barbu ventre/ventru oreille/oreillette
    langue/languette camion/camionneur wagon/wagonnet vélo/vélodrome voile/voilier barque/embarquer
    frein/freinage cloche/clocher horloge/horloger tapis/tapisserie chaise/chaises meuble/ameublement
    toit/toiture mur/muraille serrure/serrurier fenêtre/fenêtres prince/princier pirate/piraterie
    sorcier/sorcellerie fée/féerique trésor/trésorier couronne/couronnement masque/démasquer
    monstre/monstrueux chemise/chemisier botte/bottine gant/ganté bouton/déboutonner ceinture/ceinturon
    poche/pochette laine/lainage fil/enfiler nœud/dénouer chaussure/chausson volcan/volcanique
    planète/planétaire matin/matinée école/écolière île/îles poste/postier bouteille/embouteillage
    paquet/empaqueter goutte/gouttière""",
}

LOOK_ALIKES = {
    "en": """bud/budget chin/china hat/hate bee/beef son/song rib/ribbon ten/tent lad/ladder drag/dragon
    ice/rice ear/bear fur/furniture wand/wander ban/banner hen/kitchen pill/pillow cop/copper cow/coward
    sea/season lion/million rat/ration mark/market pal/palace for/forest tail/tailor ham/hamlet show/shower
    plane/plant chap/chapel spider/spice spa/space ham/hammock bridge/bride mess/message stud/study
    car/career fell/fellow lace/palace rain/brain star/start den/dentist lock/clock pair/repair past/pasture
    numb/number can/candle scar/scarlet rub/ruby top/topic pear/spear leg/legal hair/chair pan/panda
    mars/marsh lob/lobster toil/toilet rat/pirate let/letter arm/charm hum/human cove/cover bread/break
    fort/fortune hair/hare mat/mattress bit/bitter bat/bath clove/clover sill/silly jack/jackal age/cabbage
    old/gold water/waiter thin/think cat/catch van/vanish less/lesson mill/million sir/siren bow/elbow
    come/comet corn/corner cell/celery key/monkey tin/tiny man/manor ring/spring mast/master tan/tangle
    rat/rattle cheer/cheese pick/pickle pea/peasant pea/peach but/butter sold/soldier fair/fairy rat/rather
    sent/present pet/petal white/whistle miss/mission cream/scream ink/drink can/canoe mouse/mouth
    kid/kidney ski/skin bus/busy thin/thing lamb/lamp men/menu moo/moon ant/antler win/winter came/camera
    cap/capable tea/team dig/dignity for/fork hip/hippo scar/scarf wall/walrus din/dinner sock/socket
    pop/poppy bun/bunny cub/cube hall/halo rain/raisin art/heart earn/earnest oil/soil hot/hotel pin/pink
    broth/brother rob/robot sheep/sheet tack/tackle leg/legend pet/trumpet cot/cotton robe/robin lemon/lemur
    wig/wiggle ant/elephant monster/month bear/beard fun/funnel crow/crown bullet/bully monk/monkey
    turn/turnip grape/graph bee/beetroot ant/antique ram/ramp elf/shelf pan/pantry pot/potion bad/badger
    mirror/miracle lip/slipper nose/noise knee/knead heel/wheel star/startle ice/dice van/vanilla
    ship/worship tram/trampoline part/party pant/panther cop/copy cab/cabin ant/anthem whisk/whisper
    bun/bundle jam/pyjamas nut/minute gum/argument cap/captain boot/booth coat/coast vest/harvest bar/barley
    bar/bargain wag/wagon pool/poodle fur/furious harm/harmony rest/restore wick/wicked hum/humble
    fin/finger fin/finish rob/robin chap/chapter chess/chest cough/couch ash/ashamed mist/mistake paw/pawn
    barn/barnacle war/wardrobe goat/goal lime/limerick bet/better corn/scorn tap/tapir meat/meadow wit/witch
    leaf/league crab/cradle leek/sleek fig/fight boa/boast pat/pattern bat/batch chip/chipmunk weed/tweed
    rose/prose tart/start stew/steward man/mango oven/woven yak/kayak lad/ladle pan/pansy ram/ramble
    pad/paddock liver/deliver oat/oath cost/costume pat/patient shin/shiny disc/discover sag/sage fad/fade
    tart/tartan bee/beech ski/skirt fun/fungus spa/spade bar/barber tan/tangerine hem/hemisphere tie/tier
    salt/somersault cap/capsule bead/beak pine/spine lime/slime fir/firm ox/oxygen din/dinosaur rag/fragile
    boa/board eel/steel lip/tulip hip/whip pop/popular oak/cloak stag/stagger ten/tender rug/rugby
    rice/price mug/smuggle spa/sparrow ray/crayon""",
    "fr": """ver/verre tige/tigre os/oser pâte/patate chemin/chemise vin/vingt col/colis pois/poisson
    lame/lama rein/reine rue/ruche goût/goutte gorge/gorille joue/jouet gras/gratter vis/visage âne/cabane
    chaud/chausson chant/chantier frais/fraise roue/brouette porc/porte requin/requête val/valise dos/dosage
    mer/amer ride/rideau four/fourchette riz/horizon thé/théâtre palme/palais roue/rouille poule/poulie
    ours/course cave/caviar perle/perroquet mot/motte radis/radio drap/dragon chaîne/chaise mont/montre
    trou/trousse pie/pièce mai/maigre gré/grenier niche/caniche lime/limace cent/accent tort/tortue
    or/trésor fer/ferme ange/orange lac/lâche bout/bouteille chat/châtaigne four/fourmi cou/cousin
    sable/sabot poule/ampoule char/charbon vent/ventre bras/brasier mer/merle art/tarte ver/verrou
    tour/vautour nom/nombre fil/film pou/pouce mer/merci bois/boisson cru/cruche pot/potion mot/moteur
    pape/papillon sol/soldat souris/sourire tige/vertige vis/visite dé/début ombre/nombre rame/ramasser
    pelle/pelote oie/joie col/colère temps/temple verre/verrue tard/tarte colle/collège main/semaine
    guide/guitare os/gros mari/marin eau/chapeau rat/ratatouille vie/vieux sel/selle patte/patron
    pire/pirate oie/oignon pion/pioche don/donjon chou/chouette citron/citerne boule/bouleau cran/écran
    mât/matin île/pile toit/toison vélo/velours soupe/soupir boue/bouée bout/bouton sire/sirop
    mouche/mouchoir tombe/tomate poule/poulpe foie/foin gaz/gazelle pin/lapin bouc/bouchon dent/président
    colle/collier sale/salade vert/vertu crêpe/crépuscule mou/mouette sang/sangle arc/parc pin/pinceau
    pou/poupée cire/cirque ver/verger cour/courage bal/baleine mur/mûre terre/terrible mai/maillot
    mou/mouton taupe/taureau cane/canapé voie/voiture or/orange pêche/péché casse/casserole bouc/boucle
    cou/coupure lent/lentille marche/marchand lit/qualité rat/rature veau/caveau âne/ananas pie/pieuvre
    lion/million souris/sourcil mouton/moutarde raie/craie crabe/cravate pin/pintade sapin/saphir mie/miel
    blé/blesser pomme/pompier mûre/murmure pot/potiron bol/bolide café/cafard soupe/soupçon tarte/tartre
    crème/crémaillère ail/aile ail/ailleurs cou/coussin cil/cible front/fronde pied/piège coude/coudre
    peau/chapeau menton/mentir mollet/molécule cœur/chœur mer/mercredi mer/merveille sable/sabre
    mare/marelle pré/prénom champ/champignon air/aire ciel/cierge mur/mûrier toit/toile tour/tourterelle
    banc/bandit table/tabou vase/vaseline tapis/tapir clé/clémentine porte/portion car/carreau robe/robinet
    gant/élégant bas/bassin col/colline manche/dimanche corde/cordial scie/science reine/renne conte/content
    son/sonde cri/criquet fer/fermer eau/bureau feu/feuille feu/feutre mou/moulin rose/roseau rose/rosée
    beau/corbeau cher/chercher bon/bonnet bon/bondir fou/foulard fou/fougère sage/passage cheval/cheville
    cerise/cerceau mai/maison pas/pastèque tas/tasse casque/cascade ami/amiral cache/cachalot dé/défi
    pelle/pelouse coton/côte thé/thème rat/pirate bal/baluchon mars/marsupial jeu/jeune houx/houle
    jus/jusque pain/parrain cil/facile pont/ponte gui/guitare flan/flanelle seau/réseau an/anneau
    moule/moulin ton/tonneau cane/caniche sole/solide char/charme pois/poitrine mûre/armure rue/charrue
    ton/tondeuse pré/presser radis/paradis veau/niveau tarte/tartare carpe/carpette figue/figure
    talon/pantalon puce/pouce raie/rainette fou/fouet mite/mitaine""",
}
