"""Families of words that their spelling hides, such as *dormir* and *dortoir*. They are spelt as by `fold`.

They are model-written, from common irregular forms and from a reading of the pairs that the scout says most.
"""

ENGLISH = """
anniversary annual; apply application; bait bite bitten; bake baker bakery batch; bath bathe; bear born birth;
beard barber; beast bestial; believe belief; bind bound bond bundle; blood bleed; blow blew blown; break broke
broken; breath breathe; britain british; build built; bury burial; buy bought; calf calves; candle chandelier
candlestick; carriage chariot; cat kitten kitty; catch caught; channel canal; chef chief chieftain; child
children; china chinese; chocolate choc; choose chose choice chosen; circle circus circular circuit; cloth
clothes clothing clad; coffee cafe cafeteria caffeine; cold cool chill chilly; collide collision; croissant
crescent; crown coronation coronet; dad daddy; decide decision; deep depth; defend defense defence; denmark
danish; describe description; destroy destruction; die death dead dying; dig dug; divide division; dog doggy;
draw drew drawn; drink drank drunk; drive drove driven; dry drought; eat ate eaten; elf elves; england
english; explode explosion; fall fell fallen; feel felt; fight fought; find found; fire fiery; five fifth
fifty; flower floral florist flora; fly flew flight flown flies; food feed fed; foot feet; four forty fourth;
france french; freeze froze frozen frost frosty freezer; full fill; giant gigantic; give gave gift; glass
glaze glazier; gold gild gilded golden; goose geese gosling; grandma granny grandmother grandpa grandfather
granddad; grass graze; greece greek; grid grate griddle; grow grew grown growth; half halves; hand handful;
hang hung; heal health healthy; herb herbal; hide hid; high height; hold held; hoof hooves; hot heat; hotel
hostel; ice icy; invade invasion; ireland irish; isle island islet; italy italian; joy rejoice enjoy; judge
judicial judgment; keep kept; king kingdom royal royalty regal; kneel knelt knee; knife knives; know knew
known knowledge; lamp lantern; law lawyer; leaf leaves; lie liar lying; life lives live; light lit; loaf
loaves; long length; lose lost loss; louse lice; make made; man men; marry marriage married; medicine medical
remedy medic; merchant market merchandise; mom mum mama mommy mummy; monk monastery; moon month lunar; mount
mountain; mouse mice mousetrap; music musician musical; night nocturnal nightly; norway norwegian; nose
nostril nasal nozzle; number numeral numerous; old elder elderly; one once; ox oxen; paper papyrus; pay paid;
person people; pig piglet piggy; pirate piracy; poem poet poetry; pope papal; proud pride; prove proof; punish
punishment penalty; receive receipt reception; refrigerator fridge; remember memory memorial memorize; ride
rode ridden; river rivulet; run ran; saint sanctuary; say said; scarf scarves; school scholar scholarship
schooling; scotland scottish scot; sea seaside; see saw seen sight seeing; sell sold sale; shadow shade shady;
shake shook shaken; shelf shelves; shine shone; shoot shot; sing sang sung song; sink sank sunk sunken; sit
sat seat; sleep slept; slide slid; solve solution; spain spanish; speak spoke speech; spin spun; stand stood;
star stellar starry; steal stole stolen stealth; sting stung; strike struck; strong strength; succeed success;
sun solar; swear swore sworn; sweep swept; swim swam; swing swung; switzerland swiss; table tablet; take took
taken; tale tell told; teach taught; thief thieves theft; think thought; three third thirty; throw threw
thrown; tie tying; tooth teeth dental dentist; two twice twin twelve twenty; wake woke woken awake; wales
welsh; wear wore worn; weave wove woven web; weep wept; weigh weight; wide width; wife wives; win won; wine
vine vineyard vinegar; wise wisdom; wolf wolves; woman women; write wrote written; young youth
"""

FRENCH = """
abeille apiculteur apiculture; acheter achat acheteur; air aerien; ami amie amitie amical; amour aimer
amoureux amant aimable; an annee annuel anniversaire annuaire; ancien ancetre ancestral; ane anon anesse;
angle triangle rectangle anguleux; angleterre anglais anglaise; anneau annulaire; arbre arbuste arbrisseau
arboricole; arme armee armure armement armurier; asseoir assis assoir assise; bain baigner baignoire baignade
baigneur balneaire; baisser basse abaisser; balle ballon football handball volleyball basketball baseball;
battre bataille combat combattre batteur batterie battement combattant bataillon; beau belle beaute; betail
bete bestiole bestiaire; blanc blanche blancheur blanchir; boeuf bovin bouvier; boire boisson buvette buveur
breuvage abreuvoir biberon buvard pourboire; bois bosquet boise boiserie deboiser; bouillir bouillon
bouilloire bouillie ebullition bouillotte bouillant; bouteille embouteillage; bras bracelet embrasser brasse
brassard brassee; bretagne breton bretonne; canard cane caneton; cape capuche capuchon; carre carreau
carrelage equerre quadrillage cadre; ceinture ceindre ceinturon; cercle circulaire cirque circuit encercler
cerceau circulation circuler; cerveau cervelle cerebral; chaine enchainer chainon; chaise chaire; champ
campagne champetre campagnard camp camping camper campement campeur; chant chanter chanson chanteur chanteuse
chansonnette cantatrice cantique chantonner; chapeau chapelier chaperon; char chariot charrette charrue
carrosse carrosserie carriole charriot; chasse chasseur chasser; chat chaton chatte chatiere; chateau
chatelain chatelaine; chaud chaleur chauffer chaudiere chaudron chauffage rechauffer rechaud chaleureux
calorie; chaussure chausser chaussette chausson; cheval cavalier cavalerie chevalier chevalet chevaucher
chevalerie cavalcade chevaux; cheveu chevelure chevelu capillaire echevele; chevre chevreau cabri chevreuil;
chien chiot chenil canin caniche canine chienne; chocolat chocolatier chocolatine chocolaterie; ciel cieux
celeste; ciseaux ciseler cisaille; clair eclair eclairer eclairage clairiere clarte eclaircie eclaireur; cle
clef clavier; cloche clocher clochette; cloture enclos clore clos; clou clouer cloute; coeur cardiaque cordial
courage; conduire conducteur conduite; connaitre connaissance connu inconnu; construire construction
constructeur; conte conter raconter conteur; corde cordon cordage cordee; corne licorne cornu cornet; corps
corporel corsage corset; cou collier encolure decollete; coudre couture couturier couturiere cousu; couleur
colorer coloriage colorier colorant multicolore incolore tricolore; cours course courir coureur courant
courrier parcours parcourir concours; couteau coutelas coutellerie; couvrir couverture couvercle couvert
decouvrir decouverte; croire croyance credible incroyable croyant; croix croiser croisade croisement crucifix
croisiere; cuire cuisine cuisinier cuisiner cuisson cuit cuisiniere biscuit culinaire; dent dentiste
dentifrice dentier trident dentaire; detruire destruction; dieu deesse divin divinite adieu; dire dicton
dictee dicter dictionnaire diction; doigt digital doigte; dormir dortoir dormeur endormir endormi dodo; dos
dossier dorsal dossard adosser; douleur douloureux endolori; doux douce douceur; eau aquatique aquarium
aquarelle aqueduc; echelle escalier escalade escalader echelon escabeau; ecole scolaire ecolier scolarite
ecoliere; ecrire ecriture ecrivain manuscrit ecrit inscrire inscription script ecriteau scribe; eczema exema;
empereur empire imperatrice imperial; enfant enfance infantile enfantin; epoux epouse epouser; espagne
espagnol; ete estival estivant; eteindre extincteur extinction; etoile stellaire constellation; faim affame
famine; faux fausse; fee feerie feerique; femme feminin femelle; fenetre defenestrer; fer forgeron forge
forger ferraille ferrure; fete festin festival festif feter festoyer; feu foyer; feuille feuillage feuillet
feuilleton portefeuille effeuiller; fil ficelle filet filer enfiler filature; fils fille fillette filleul
filial; flamme flamber flambeau enflammer inflammable; fleur floral floraison flore fleurir fleuriste; fleuve
fluvial; fondre fondue fonte fonderie fusion; foret forestier; fort force effort forteresse renfort fortifier;
fou folle folie; four fourneau fournaise enfourner fournil; fourche fourchette; frais fraiche fraicheur
rafraichir; france francais francaise; frere fraternel fraternite frangin fratrie; froid frigo refrigerateur
frileux refroidir frigorifique; fumee fumer enfumer; gagner gain gagnant; gaule gaulois; geant gigantesque;
genou agenouiller genouillere; glace gel geler gelee glacier glacon glacial verglas congeler congelateur
surgele degel engelure glaciere; gout gouter deguster degustation degout; grain graine grange grenier granule
egrener; grece grec grecque; guerre guerrier aguerri; haut hauteur hausse altitude; herbe herbier herbivore
desherber; heros heroine heroique heroisme; heure horaire horloge horloger; hiver hiberner hibernation
hivernal; homme humain humanite bonhomme; hopital hospitalier hospice; hotel hote hotesse hotelier; igloo
iglou; ile ilot insulaire presquile; jeu jouer jouet joueur joujou ludique enjeu; jeune jeunesse rajeunir
juvenile; joie joyeux; jour journee journal journalier bonjour sejour journaliste diurne; juge justice juste
jugement judiciaire juger justicier; lac lacustre lagon lagune; lait laitier laitage laiterie allaiter lacte;
lampe lampadaire lampion; langue langage linguiste bilingue languette; larme lacrymal larmoyer; laver lavabo
lavage laverie lavoir; lettre litterature litteraire; lever levier soulever levure; lievre levraut levrier;
lire lecture lecteur lisible liseuse lectrice illisible; lit literie litiere alite; livre libraire librairie
livret; loi legal illegal legislation; long longueur allonger rallonge longer; loup louve louveteau; loyer
louer location locataire; lumiere lumineux allumer allumette illuminer luminaire illumination; lune lunaire
alunir; magie magicien mage magique; main manuel menotte manier manuelle manucure manivelle maniable; maison
maisonnette menage manoir; maitre maitresse maitrise; mal malade maladie malheur malediction maudit malefice;
manger mangeoire immangeable; mari mariage marier mariee; marteau marteler; medecin medecine medicament
medical remede; memoire memoriser memorable commemorer; mer marin maritime maree marine marinier mariniere
amerrir; mere maternel maman maternelle maternite marraine; merveille merveilleux emerveiller; miel mielleux;
moine monastere; mois mensuel; mont montagne monter montee montagnard monticule; mordre morsure morceau; mort
mourir mortel immortel mourant; moulin meule meunier moudre moulinet; musique musicien musical; nager natation
nageur nage nageoire; naitre naissance natal nativite natif; navire naviguer navigation naval navette
navigateur nautique naufrage; neige enneige neiger deneiger; nenuphar nenufar; neuf nouveau nouvelle nouveaute
renover neuve innover; nez nasal narine naseau; nid nicher nichoir nichee denicher; noeud nouer denouer
noueux; noir noircir noirceur; nom nommer prenom surnom pronom; nourrir nourriture nourrice nourrisson
nutrition nounou; nuage nuee nuageux; nuit nocturne minuit nuitee; numero nombre numerique nombreux; odeur
odorat odorant deodorant inodore; oeil yeux oculaire oculiste oeillere; oeuf ovale ovipare; oeuvre ouvrier
ouvrage manoeuvre; oignon ognon; oiseau oisillon oiseleur; ombre penombre ombrelle ombrage ombrager; or dore
dorer dorure orfevre; oreille oreiller auriculaire oreillette; os ossement osselet ossature; ouvrir ouverture
ouvert; pain pane panure; paix paisible pacifique apaiser; papier papeterie papyrus paperasse; parole parler
parloir parleur; payer paie paiement payant; peau pelure eplucher peler epluchure; peindre peinture peintre
peint pittoresque; perdre perte perdu perdant; pere paternel papa paternite parrain patrie; peuple populaire
population peupler; peur peureux apeure; pied pieton pedale pedaler pedestre pietiner pedalo trepied bipede;
pierre pierreux petrifier empierrer; plaine planer planeur; plat plateau aplatir; pleurer pleur pleurnicher;
pluie pleuvoir pluvieux parapluie; poeme poete poesie poetique; poil pelage peluche poilu epiler; point pointe
pointu pointer pointille ponctuation; poisson pisciculture poissonnier poissonnerie; porc porcelet porcherie
pourceau; porte portail portiere portier portillon; poule poulet poulailler poussin; prendre prise pris;
pretre presbytere; prince princesse principaute; printemps printanier; produire produit production; racine
deraciner enraciner radis; recit reciter recitation; rire sourire risible rieur souriant; riviere rive rivage
riverain; roc roche rocher rocheux rocaille; roi royal royaume reine royaute regne regner; rome romain
romaine; rompre rupture interrompre; roue rouler roulette rouleau roulotte rouage enrouler; rouge rougir
rougeur rougeole rubis; route routier autoroute deroute; roux rousse; rue ruelle; sable sablier ensabler;
saint sanctuaire toussaint; sang saigner sanguin; sante sain sanitaire malsain; saveur savoureux savourer;
savoir savant; sec seche secher secheresse; sel sale saler saliere salaison salin saumure; seul solitaire
solitude solo; soif assoiffe; soir soiree bonsoir; soleil solaire ensoleille parasol insolation; sommeil
somnifere insomnie somnambule somnoler ensommeille; son sonner sonore sonnette sonnerie resonner; sort sorcier
sorciere sorcellerie ensorceler sortilege; table tableau tablette tablier attabler; taureau minotaure torero
toreador; teindre teinture teinte teint; temps temporaire tempete temperature; tenir tenue tenaille; terre
terrain atterrir atterrissage enterrer enterrement souterrain terrier territoire terrasse terrestre
extraterrestre parterre terreau deterrer; tete tetard entete tetu; tisser tissu tissage textile tisserand;
toit toiture; tordre torsion tordu entorse; tourner tour tourbillon tournant tournoi detour tournevis
tournesol contour; traduire traduction traducteur; trainer traineau trainee; vaincre victoire vainqueur
invincible victorieux; val vallee vallon; vendre vente vendeur; vengeance revanche venger vengeur; vent
eventail ventilateur paravent venteux eventer; verre vitre vitrail vitrine verriere vitrier verrerie; vert
verdure verdir verger verdoyant; vetement vetir veste vestiaire veston; vieux vieille vieillesse vieillard
vieillir; ville village villa villageois; vin vigne vignoble vigneron vinaigre vinaigrette vendange
viticulteur; vivre vie vivant survivre survie vital survivant; voie voyage voyageur voyager envoyer; voir vue
vision visible visuel invisible voyant viseur television visiere; voix vocal voyelle vocabulaire vocalise;
vrai verite veritable verifier; yaourt yogourt
"""
