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
