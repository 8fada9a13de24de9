"""Model-labelled pairs of words: relatives, which deserve a warning, and look-alikes, which don't."""

RELATIVES = {
    "en": """garden/gardener garden/gardening snow/snowy snow/snowman king/kingdom horse/horses run/running
    run/runner bake/baker bake/bakery paint/painter paint/painting farm/farmer teach/teacher sing/singer
    dance/dancing dance/dancer swim/swimmer swim/swimming fish/fishing cloud/cloudy rain/rainy rain/rainbow
    sun/sunny sun/sunshine wind/windy storm/stormy friend/friendship friend/friendly child/childhood
    child/children happy/happiness dark/darkness hope/hopeful home/homeless magic/magician music/musical
    music/musician art/artist piano/pianist science/scientist lion/lioness prince/princess act/actor
    sail/sailor hunt/hunter dream/dreamer sleep/sleepy gold/golden wood/wooden wool/woolly mouse/mice
    tooth/teeth wolf/wolves leaf/leaves knife/knives berry/berries city/cities box/boxes fly/flying
    cook/cooked build/building build/builder drive/driver write/writer read/reading play/playful play/player
    danger/dangerous mountain/mountainous poison/poisonous hero/heroic volcano/volcanic nation/national
    electric/electricity invent/invention explore/explorer celebrate/celebration move/movement
    agree/agreement luck/unlucky duck/duckling pig/piglet book/booklet foot/football fire/fireman
    moon/moonlight star/starfish tea/teapot bed/bedroom sand/sandy salt/salty juice/juicy ice/icy
    rock/rocky hair/hairy dirt/dirty smoke/smoking travel/traveler climb/climber jump/jumped marry/marriage
    library/librarian history/historian robot/robotic ghost/ghostly thief/theft pirate/piracy
    hunter/hunting ice_cream/cream polar_bear/bears""",
    "fr": """jardin/jardinier jardin/jardinage neige/neigeux neige/neiger roi/royaume cheval/chevaux
    cheval/chevalier chat/chaton chat/chats fleur/fleuriste fleur/fleurir pomme/pommier cerise/cerisier
    poire/poirier banane/bananier rose/rosier lait/laitier lait/laitage fromage/fromagerie
    boulanger/boulangerie pêche/pêcheur chasse/chasseur danse/danseur danse/danseuse chanter/chanteur
    chant/chanson nager/nageur voler/voleur jouer/joueur peindre/peinture cuisine/cuisinier ferme/fermier
    glace/glacier glace/glaçon nuage/nuageux orage/orageux vent/venteux pluie/pluvieux soleil/ensoleillé
    lune/lunaire étoile/étoilé montagne/montagnard volcan/volcanique forêt/forestier terre/terrestre
    mer/marin sable/sablier dent/dentiste piano/pianiste guitare/guitariste violon/violoniste
    musique/musicien magie/magicien magie/magique prince/princesse tigre/tigresse lion/lionne lion/lionceau
    ours/ourson chien/chienne éléphant/éléphanteau maison/maisonnette fille/fillette camion/camionnette
    tarte/tartelette livre/livret coffre/coffret sucre/sucré sucre/sucrier sel/salé poivre/poivrier
    café/cafetière thé/théière école/écolier police/policier prison/prisonnier banque/banquier
    poste/postal journal/journaux journal/journaliste œil/yeux bateau/bateaux hibou/hiboux animal/animaux
    rêve/rêver rêve/rêveur voyage/voyageur voyage/voyager manger/mangeait courir/coureur dormir/dormeur
    lent/lentement grand/grandeur rouge/rougir froid/froideur ami/amitié enfant/enfance courage/courageux
    danger/dangereux feuille/feuillage plume/plumage bijou/bijoutier chapeau/chapelier pluie/parapluie
    ski/skieur laver/lavage laveur/lavage pomme_de_terre/terre arc-en-ciel/ciel""",
}

LOOK_ALIKES = {
    "en": """car/carpet car/cart car/card car/carrot cat/cattle cat/castle cat/catalog pan/panda pan/pants
    pen/penguin pen/penny pig/pigeon bar/barn bar/barrel bat/battle bat/bath bee/beer bee/beetle bear/beard
    ant/antler ant/plant arm/armadillo cap/captain cap/cape can/candle can/canoe cow/coward crow/crown
    corn/corner dog/dogma doll/dollar drag/dragon ear/earth ear/pearl fan/fantasy fur/furniture ham/hammer
    ham/hamster hat/hatch hat/hate hear/heart ice/rice ink/pink king/kin lad/ladder lamb/lamp leg/legend
    man/mango man/mane map/maple mat/match men/menu monk/monkey moth/mother mush/mushroom nap/napkin
    pain/paint pea/peach pea/pear pie/pier pill/pillow pin/pine pin/pint plan/planet plan/plane pump/pumpkin
    rat/rattle rib/ribbon rob/robot rock/rocket sand/sandal sea/seal sea/season star/start star/stare
    sun/sunk tea/team tea/teacher ten/tent ten/tennis tie/tiger toe/tomato too/tooth tow/tower tow/towel
    train/rain trump/trumpet van/vanilla wall/wallet war/wardrobe win/window win/winter wit/witch
    butter/button ball/balloon bell/belly bus/bush cab/cabbage chin/china dam/damage elf/shelf
    fork/forest gold/golf horse/house mouse/mouth snake/snack snow/now whale/wheel bread/break""",
    "fr": """chat/château chat/chapeau chat/châtaigne mer/mère mer/merle mer/merci car/carte car/carotte
    pain/pin pin/pingouin pin/pinceau lit/litre lit/litchi rat/râteau rat/radis sou/souris sou/soupe
    sol/soleil sol/soldat or/orange or/oreille or/orage os/oser eau/seau eau/peau riz/rire roi/roue
    mur/mûrier mur/murmure pot/poteau pot/poterne col/colline col/colle cou/couteau cou/coude
    cour/courge cor/corbeau cor/corde bal/balai bal/baleine bal/balcon ban/banane banc/banquise bar/barbe
    bol/bolide bus/buisson but/butin cap/capitaine cil/ciel cerf/cerfeuil champ/champion chou/chouette
    coq/coquille dent/dans dos/dose fée/fête feu/feuille feu/feutre fil/film fil/fille four/fourmi
    four/fourchette gant/géant lac/lacet lait/laine lapin/sapin lion/lien loup/loupe lune/luge main/maintenant
    mal/malle mari/marine mont/montre mou/mouton moule/moulin nez/neige pan/panda pan/panier
    papa/papaye pas/passoire pie/pied pie/pierre pois/poisson poison/poisson pomme/pompe pont/ponte
    port/portrait pou/poule pou/poupée poule/poulpe rose/roseau sac/sacre sel/selle tas/tasse thé/théâtre
    tour/tourte train/traire val/valise ver/verre vent/ventre vin/vingt vol/volcan tigre/tige cheval/cheveu
    dessert/désert balle/baleine canard/canal crabe/crâne""",
}


def pairs(text):
    return [tuple(pair.replace("_", " ").split("/")) for pair in text.split()]
