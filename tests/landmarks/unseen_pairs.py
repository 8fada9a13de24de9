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
    travel/traveller dish/dishes mother/motherhood die/death big/biggest speak/speech""",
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
    soir/bonsoir vin/vinaigre balai/balayer dessin/dessiner""",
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
    wig/wiggle ant/elephant monster/month bear/beard fun/funnel crow/crown""",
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
    cou/coupure lent/lentille marche/marchand lit/qualité""",
}
