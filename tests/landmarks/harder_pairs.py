"""Model-labelled pairs with more compounds, prefixes and false endings. The thresholds were set on them."""

RELATIVES = {
    "en": """salt/salty move/movement invite/invitation choose/choice earth/earthquake zip/unzip
    tooth/toothbrush strong/strength hot/hotter grass/grasshopper mountain/mountainous crow/scarecrow
    neighbour/neighbourhood see/sight dig/digging hop/hopped marry/marriage friend/friendship
    sand/sandcastle wrap/unwrap appear/appearance drop/droplet sun/sunflower ball/basketball win/winner
    give/gift throw/thrown power/powerful wave/microwave climb/climbing juice/juicy full/fill joy/enjoy
    dance/dancing ship/spaceship describe/description moon/moonlight boat/lifeboat grass/graze draw/drawn
    sick/sickness engine/engineer sell/sale ice/icy fool/foolish circle/semicircle weigh/weight
    trouble/troublesome jewel/jewellery room/bathroom visit/visitor eat/eaten free/freedom dirt/dirty
    tall/taller foot/football sharp/sharpener tooth/teeth head/headache prince/princess young/youth
    food/feed rain/rainy frost/defrost heavy/heaviest side/outside monster/monstrous wheel/wheelbarrow
    hot/heat wise/wisdom sun/sunny paint/painter bed/bedroom sea/seaside heat/preheat play/replay
    house/greenhouse volcano/volcanic five/fifty warm/warmth tiger/tigress nut/peanut gold/golden
    honest/honesty soft/soften pain/painless mud/muddy goose/geese short/shorten dog/doggy tea/teapot
    tomato/tomatoes north/northern hide/hidden duck/duckling explode/explosion end/endless visible/invisible
    pack/package ear/earring hungry/hunger bury/burial night/midnight shelf/shelves wolf/wolves cold/coldest
    live/life pig/piglet father/grandfather spell/misspell circle/circular tie/tying jump/jumped
    fire/fireplace leaf/leaves farm/farmer week/weekly clap/clapping fill/refill storm/thunderstorm
    cake/pancake post/postman cow/cowboy serve/servant cash/cashier bag/baggage giant/gigantic
    peace/peaceful sense/nonsense key/keyboard three/third back/backpack arrive/arrival cloth/clothing
    cloud/cloudy sing/song fire/fiery wait/waitress lie/liar beauty/beautiful break/broken write/written
    brave/bravery fly/flies tidy/untidy violin/violinist home/homeless goose/gosling rain/rainbow
    ground/underground""",
    "fr": """possible/impossible vert/verdure plume/plumage peur/peureux dormir/dort oiseau/oiseaux
    grand/agrandir vendre/vendeuse police/policier sac/sacoche garage/garagiste nœud/nouer école/scolaire
    jouer/jouet lourd/alourdir promener/promenade pharmacie/pharmacien jaune/jaunâtre voix/vocal
    cercle/circulaire glisser/glissade ordre/désordre magie/magicien oiseau/oisillon blanc/blanchir
    bruit/bruyant roux/rousse air/aérien balancer/balançoire souris/souriceau cuillère/cuillerée
    pomme/pommier boulanger/boulangère rail/dérailler vieux/vieillard courage/courageux poison/empoisonner
    feuille/portefeuille vitrail/vitraux camion/camionnette long/longue temps/longtemps sel/salé
    danser/dansé loup/louve inventer/invention croix/croiser pied/piéton fou/folle nom/surnom sable/sablier
    bœuf/bovin odeur/odorat cadre/encadrer tour/tourelle lire/lisent poisson/poissonnier beau/beauté
    citron/citronnade route/autoroute hibou/hiboux main/manuel chute/parachute nerf/nerveux chaud/chaleur
    propre/propreté sang/saigner renard/renardeau forêt/forestier heureux/malheureux abri/abriter
    peindre/peinture grain/granulé coiffer/coiffeur journal/journaux lancer/lançons étoile/étoilé
    clou/clouer neige/neigeux plat/aplatir sec/sécheresse écrire/écrivain porc/porcherie pompe/pompier
    grand/grandeur triste/tristesse habiller/déshabiller sec/sèche voir/voyons printemps/printanier
    cheveu/chevelure maison/maisonnette fille/fillette ami/amitié bras/embrasser père/paternel
    patin/patinoire caillou/caillouteux histoire/préhistoire loup/louveteau crêpe/crêperie terre/enterrer
    banane/bananier marteau/marteler an/annuel chaud/réchauffer sport/sportif nom/prénom soir/soirée
    travail/travaux château/châtelain dos/dorsal monter/démonter doux/douce froid/refroidir jour/bonjour
    fête/festival lune/alunir naître/naissance frais/fraîche rose/rosier roi/royaume bête/bestiole
    coller/autocollant coudre/couture canard/caneton fleur/fleurs sucre/sucrier soleil/ensoleillé
    port/aéroport cerise/cerisier œil/oculaire finir/finissent riche/richesse montagne/montagnard
    joie/joyeux faible/faiblesse poil/pelage tarte/tartelette ranger/rangement dix/dizaine pluie/parapluie
    chanter/chantait coller/décoller soleil/solaire peindre/peint poule/poulailler courage/encourager
    ours/ourson noix/noisette""",
}

LOOK_ALIKES = {
    "en": """sea/search crow/crowd pin/pint butter/button doll/dollar ice/police sew/sewer need/needle
    plan/plank bus/bush lot/lotion dive/divert yell/yellow lit/litter should/shoulder wear/weary pit/pity
    fur/fury shell/shelf pot/potato sun/sunk pony/pond cat/cater man/manner tow/tower car/card cloud/clown
    pill/pillar arm/farm port/portion pear/appear bee/beer ten/tenant lad/lady sand/sandwich snail/snake
    pan/panther park/parka ant/antic ape/grape but/buttress tea/teacher must/mustard hat/hatch plum/plumber
    iron/irony tool/tooth mist/mister grin/grind house/hour cat/cattle pump/pumpkin pass/passion buck/bucket
    wall/wallet fir/first tree/treat war/warm met/metal fan/fang owl/towel ant/giant sand/sandal win/window
    pig/pigeon east/beast bell/belly sum/summer hat/chat ear/earth pun/punish bull/bullet live/liver
    star/starve cord/record car/carrot mile/mild ten/tennis pant/pantry bee/beetle wash/wasp horse/horn
    bask/basket pan/panic star/starling mad/madam bag/bagel ear/heart sing/single pen/penny cap/captive
    doll/dolphin buck/buckle pie/pier pond/ponder ring/string pea/peace owl/bowl tick/ticket cab/cabbage
    mat/matter pet/carpet room/mushroom lamp/clamp sea/seal spin/spinach plan/planet air/chair pad/paddle
    dam/damage pin/spinach rain/train map/maple can/canary nail/snail ox/box cat/catalogue bug/bugle
    stream/street ham/hammer plum/plump key/turkey chair/chain gold/golf comb/combine count/country pal/palm
    ear/earn pear/pearl moth/mother kit/kitten dust/industry may/mayor member/remember itch/kitchen
    nap/napkin nut/nutrition pen/penguin tow/towel ham/hamster ear/early parrot/parent dip/diploma
    pain/painter pie/piece pig/pigment read/bread flow/flower fir/fire table/vegetable""",
    "fr": """rue/ruban roue/rouge ail/travail jus/juste eau/peau four/fourrure chêne/chenille gare/garçon
    col/colle clou/clown plan/planète truite/truie carte/cartilage robe/robot grenouille/grenier pou/poumon
    vent/vendre ange/mélange mat/matelas loup/loupe soie/soif sac/sacré sang/sanglier ciment/cimetière
    croc/crocodile sourd/sourcil cou/couteau rose/arroser bague/baguette rang/orange sirop/sirène
    serre/serviette poire/poireau barbe/barbecue moustique/moustache pousse/poussière mie/momie chat/achat
    cheval/cheveu pas/repas mur/murmure mal/malle mie/amie col/colonne or/castor mois/moisson lait/laiton
    tape/tapis pou/poulet pile/pilote bal/balai mine/minute sol/solitude voix/voisin or/orage eau/gâteau
    pâte/patin peuple/peuplier lit/litre pie/piège lutte/lutin sel/vaisselle sale/salon vent/vente
    vol/volume salle/salade eau/rideau foi/foire haie/haine cerf/cerfeuil mou/mouche mare/marron cou/couleur
    car/carotte or/oreille trou/trouver pin/sapin bête/betterave page/équipage sou/soupe chèvre/chevet
    grain/graisse pape/papier sol/soleil fil/fille trou/troupeau mère/merveille père/perle char/charade
    dent/accident rat/râteau dos/dose pot/poteau cor/corbeau piste/pistache base/basilic pie/pierre
    cri/crime cour/courgette oncle/ongle âne/banane poisson/poison cerf/cerise pie/pied mare/marmite
    rage/garage main/demain mais/maison son/songe pomme/pompe cri/crinière bougie/bouger four/fournir
    corne/corneille route/choucroute vol/volcan boue/bouger mars/marsouin cou/couette gris/grimace
    poire/poivre cor/corde ours/bourse coup/couple poil/poêle mousse/moustache vache/vacances sou/soulier
    pont/poney cuir/cuillère nom/nombril papa/papaye pot/compote tonne/tonnerre cuir/cuire soupe/souple
    noix/noir vert/vertige chemin/cheminée lac/lacet gros/groseille lime/limite pousse/poussin toile/étoile
    page/pagaie tante/tente char/chardon pin/pingouin pré/presse gaz/gazon""",
}
