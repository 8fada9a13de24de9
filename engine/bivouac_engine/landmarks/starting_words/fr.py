"""French starting words, chosen in French: many have two meanings, or belong to a French childhood."""

REALMS = (
    # Animals
    """lion tigre éléphant girafe singe chameau kangourou ours loup renard cerf sanglier lapin écureuil
    hérisson marmotte taupe souris hibou aigle corbeau cigogne pigeon perroquet paon cygne canard coq poule
    pingouin grenouille serpent crocodile tortue escargot araignée fourmi cigale abeille papillon coccinelle
    puce chat chien cheval âne vache cochon mouton chèvre dinosaure baleine requin dauphin pieuvre crabe
    plume nid""",
    # Land, sea and sky
    """montagne volcan désert jungle forêt rivière lac cascade grotte falaise marais mer plage vague marée
    sable boue pierre glacier neige avalanche pluie nuage orage vent brouillard tempête soleil lune étoile
    planète comète nuit hiver automne printemps feu fumée ombre arbre feuille fleur rose herbe cactus graine
    racine chêne sapin muguet lavande tournesol jardin ferme coquillage champ""",
    # Food and drink
    """pomme poire banane citron orange cerise fraise raisin ananas pêche melon citrouille carotte tomate
    chou oignon champignon marron noisette riz blé pain baguette croissant beurre fromage camembert raclette
    œuf lait yaourt miel confiture sucre sel moutarde chocolat gâteau galette crêpe gaufre tarte bonbon
    glace pizza frite jambon saucisson soupe salade thé café sirop goûter vanille menthe""",
    # At home
    """lit oreiller couette canapé chaise table lampe ampoule bougie miroir horloge réveil porte fenêtre clé
    toit cheminée escalier grenier cave tapis rideau baignoire savon éponge balai poubelle four frigo
    casserole cuillère fourchette couteau bouteille bouchon panier boîte marteau clou échelle corde chaîne
    colle ciseaux aiguille aimant pile téléphone télévision ordinateur parapluie valise verre douche
    pelle""",
    # The body and what it wears
    """main pied œil oreille nez dent langue cheveu barbe moustache cœur cerveau os pouce genou muscle
    ventre sourire larme voix bébé chapeau béret bonnet écharpe gant botte chaussette chaussure manteau robe
    chemise cravate pyjama ceinture bouton poche casque masque bague collier montre lunettes perruque parfum
    soie laine cuir ruban tablier pantoufle pansement diamant maillot sieste rhume""",
    # Out and about
    """train métro taxi camion tracteur vélo moto avion hélicoptère fusée bateau péniche ambulance roue
    moteur ancre parachute montgolfière route pont tunnel tour phare moulin usine gare port hôtel hôpital
    école cartable musée banque marché restaurant prison église fontaine statue tente cabane igloo pyramide
    village billet drapeau timbre journal ascenseur médecin facteur pompier gendarme astronaute vacances""",
    # Tales
    """roi reine princesse chevalier château couronne trône épée bouclier flèche canon dragon licorne sirène
    fée sorcière magicien géant ogre lutin fantôme vampire squelette monstre momie ange génie martien robot
    pirate mousquetaire gaulois druide viking espion détective voleur héros potion or argent labyrinthe rêve
    secret pharaon gladiateur donjon empereur carrosse cape lanterne soldat armure épouvantail menhir""",
    # Play, music and art
    """piano guitare violon tambour trompette flûte accordéon cloche sifflet radio micro chanson danse opéra
    cirque clown jongleur marionnette poupée peluche ballon bille toboggan balançoire manège puzzle échecs
    carte domino tennis football rugby pétanque judo ski luge piscine médaille stade arbitre peinture crayon
    encre papier livre poème cinéma théâtre photo anniversaire mariage cadeau carnaval confetti Noël""",
)

# Pairs from two realms that the partner's lexicon scored as close, or that share a root.
RELATED = """
lion: dragon licorne; tigre: dragon licorne; éléphant: licorne dragon géant; girafe: licorne peluche; singe:
jungle; chameau: licorne; ours: licorne peluche; loup: lutin ogre monstre vampire dragon licorne; renard:
licorne ogre lutin dragon; cerf: licorne cerveau; sanglier: licorne; lapin: peluche licorne poupée lutin;
écureuil: lutin licorne; hérisson: peluche licorne lutin; marmotte: lutin; taupe: espion; souris:
ordinateur; hibou: lutin; aigle: dragon avion; pigeon: dragon œuf; perroquet: pirate; canard: œuf; coq: œuf;
poule: œuf jambon; grenouille: licorne dragon coquillage monstre; serpent: dragon ogre; crocodile: dragon
géant ogre; tortue: coquillage dragon cactus; escargot: coquillage champignon licorne dragon; araignée:
vampire; cigale: cactus; abeille: miel reine; papillon: fleur; chien: peluche; cheval: manège chevalier moto
carrosse cheveu; âne: licorne; vache: lait licorne ferme; cochon: saucisson jambon licorne; mouton: laine
licorne lait; chèvre: licorne fromage lait; dinosaure: dragon monstre squelette géant; baleine: mer
coquillage bateau; requin: coquillage mer pêche marée bateau; dauphin: mer licorne coquillage; pieuvre:
coquillage éponge œuf monstre; crabe: coquillage pêche mer; plume: crayon avion encre; nid: œuf cabane;
montagne: ski vélo moto; rivière: pont fontaine péniche village; lac: piscine fontaine; cascade: fontaine
douche ski parachute; grotte: cave tunnel labyrinthe cabane; falaise: menhir; mer: bateau ancre péniche port
pêche piscine sel pirate; plage: piscine parapluie vacances; marée: mariage; sable: sel; boue: éponge;
pierre: diamant; glacier: glace ski luge igloo; neige: glace ski luge igloo rhume toboggan Noël; avalanche:
ski glace igloo luge; pluie: parapluie douche; nuage: parapluie; orage: parapluie; vent: sifflet flûte
trompette parapluie rhume; soleil: parapluie lunettes; lune: martien astronaute lunettes; planète: martien
astronaute fusée; comète: astronaute martien fusée; nuit: sieste réveil lit lanterne pyjama; hiver: ski
rhume igloo glace luge Noël vacances; automne: carnaval Noël citrouille vacances anniversaire; feu: pompier
cheminée phare bougie four lanterne lampe; fumée: cheminée bougie; ombre: fantôme lanterne; arbre: ananas
pomme Noël cerise poire; feuille: papier champignon journal; fleur: cerise champignon tomate fraise poire;
rose: cerise orange fraise marron poire; herbe: blé champignon carotte; cactus: champignon tomate ananas
melon carotte; graine: blé noisette tomate carotte riz banane melon raisin champignon œuf oignon moutarde
citrouille chou; racine: carotte tomate champignon chou; chêne: raisin cerise pomme; sapin: Noël; lavande:
parfum vanille menthe cerise moutarde orange miel; tournesol: tomate blé carotte melon noisette orange chou
champignon riz moutarde; jardin: tomate; ferme: village usine; coquillage: pêche œuf éponge; pêche: bateau
péniche; citrouille: épouvantail; carotte: casserole; oignon: ampoule casserole; riz: casserole; blé:
moulin; pain: four casserole; baguette: fourchette couteau balai casserole ciseaux marteau tambour cuillère
flûte trompette; croissant: four; beurre: casserole; fromage: four; œuf: casserole four; lait: bébé
bouteille verre; yaourt: frigo; sel: savon; gâteau: anniversaire four; galette: casserole four fourchette;
crêpe: four casserole; gaufre: four; tarte: four casserole fourchette; bonbon: confetti anniversaire; glace:
igloo frigo luge ski miroir rhume; pizza: restaurant casserole four; frite: casserole four fourchette
restaurant; soupe: casserole cuillère fourchette; salade: casserole fourchette; thé: verre bouteille; café:
verre restaurant; goûter: restaurant; vanille: parfum; lit: hôtel pyjama cabane; oreiller: peluche pyjama
sieste oreille; couette: écharpe laine manteau pyjama peluche soie cravate maillot chemise chaussette;
canapé: sieste; chaise: balançoire; table: tablier; lampe: lanterne phare; ampoule: lanterne phare; bougie:
lanterne phare; miroir: lunettes; horloge: montre cloche; réveil: cloche montre sieste sirène; fenêtre: œil;
clé: bouton piano; toit: cabane igloo; cheminée: cabane pompier; escalier: ascenseur pied; grenier: cabane
igloo; cave: tunnel cabane; tapis: laine soie cuir pansement peluche; rideau: soie manteau cape pansement
ruban écharpe tablier maillot robe; baignoire: piscine fontaine; savon: parfum; balai: sorcière; couteau:
épée; bouteille: potion; panier: ballon; boîte: cartable poche; marteau: tambour martien; clou: pouce pied;
échelle: ascenseur pyramide; corde: ruban cravate ceinture maillot soie laine; chaîne: ceinture collier
bague; colle: pansement crayon papier; ciseaux: épée main crayon dent; aiguille: soie ruban flèche;
téléphone: radio; télévision: radio cinéma; ordinateur: robot; parapluie: chapeau écharpe manteau; valise:
cartable poche; verre: lunettes; douche: piscine fontaine; pelle: péniche tracteur; oreille: cloche
trompette; nez: licorne; barbe: licorne; moustache: licorne; cerveau: génie; os: squelette; genou:
squelette; muscle: squelette; sourire: clown; voix: chanson sifflet; bébé: ange; chapeau: cape sifflet
licorne; béret: cape armure drapeau; bonnet: couronne; écharpe: cape armure; gant: tennis football judo
armure bille rugby; manteau: cape armure; robe: cape robot; chemise: cape; cravate: cape; pyjama: cape
peluche; poche: cartable; casque: armure soldat bouclier mousquetaire épée; masque: clown théâtre
épouvantail cape cirque; bague: or; collier: or; perruque: clown; soie: confetti; laine: peluche cape;
ruban: confetti drapeau; tablier: cape; pantoufle: ski; diamant: or argent; maillot: cape; rhume: igloo;
train: carrosse; taxi: carrosse; camion: carrosse; tracteur: carrosse; vélo: ski; moto: ski carrosse; fusée:
martien canon; ambulance: carrosse; roue: carrosse manège; moteur: carrosse; parachute: ski; montgolfière:
ballon; tunnel: labyrinthe; tour: château manège; phare: lanterne; hôtel: château; cartable: carte; musée:
peinture; banque: argent; fontaine: piscine; igloo: luge ski; pyramide: pharaon labyrinthe; village:
château; billet: carte bille; timbre: papier; journal: papier livre; gendarme: soldat mousquetaire;
astronaute: martien; vacances: Noël anniversaire cadeau; épée: judo; licorne: peluche poupée clown; fée:
poupée; magicien: jongleur marionnette; or: médaille; argent: médaille cadeau; labyrinthe: puzzle; carrosse:
manège; épouvantail: marionnette clown
"""
