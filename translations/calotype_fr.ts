<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>calotype::AboutDialog</name>
    <message>
        <source>About Calotype</source>
        <translation>À propos de Calotype</translation>
    </message>
    <message>
        <source>A non-destructive raw photo editor. What you see is what you export.</source>
        <translation>Un éditeur non destructif de photos raw. Ce que vous voyez est ce que vous exportez.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure. Il est fourni sans aucune garantie.</translation>
    </message>
    <message>
        <source>Made with Qt %1, OpenCL, LibRaw, Little CMS, Exiv2 and Lensfun.</source>
        <translation>Réalisé avec Qt %1, OpenCL, LibRaw, Little CMS, Exiv2 et Lensfun.</translation>
    </message>
</context>
<context>
    <name>calotype::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Import film profiles…</source>
        <translation>&amp;Importer des profils de film…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Co&amp;mpress history…</source>
        <translation>Co&amp;mpresser l’historique…</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Photo</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>&amp;Recadrer</translation>
    </message>
    <message>
        <source>&amp;Straighten</source>
        <translation>R&amp;edresser</translation>
    </message>
    <message>
        <source>Turn &amp;left</source>
        <translation>Pivoter à &amp;gauche</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>Pivoter à &amp;droite</translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation>Miroir &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation>Miroir &amp;vertical</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>&amp;Comparer</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;juster</translation>
    </message>
    <message>
        <source>&amp;100%</source>
        <translation>&amp;100&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Switch between fit and 100%</source>
        <translation>&amp;Basculer entre ajusté et 100&#xa0;%</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Show &amp;panels</source>
        <translation>Afficher les &amp;panneaux</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Open photo…</source>
        <translation>&amp;Ouvrir une photo…</translation>
    </message>
    <message>
        <source>Import from a car&amp;d…</source>
        <translation>Importer depuis &amp;une carte…</translation>
    </message>
    <message>
        <source>Export &amp;as last time</source>
        <translation>Exporter &amp;comme précédemment</translation>
    </message>
    <message>
        <source>Show e&amp;xports</source>
        <translation>Afficher les e&amp;xports</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>Impri&amp;mer…</translation>
    </message>
    <message>
        <source>Edit in another pro&amp;gram</source>
        <translation>Modifier dans un autre pro&amp;gramme</translation>
    </message>
    <message>
        <source>C&amp;hoose the other program…</source>
        <translation>C&amp;hoisir l’autre programme…</translation>
    </message>
    <message>
        <source>Import &amp;presets…</source>
        <translation>Importer des &amp;préréglages…</translation>
    </message>
    <message>
        <source>Import a folder of prese&amp;ts…</source>
        <translation>Impor&amp;ter un dossier de préréglages…</translation>
    </message>
    <message>
        <source>Import a folder of fi&amp;lm profiles…</source>
        <translation>Importer un dossier de profils de fi&amp;lm…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Copy settings</source>
        <translation>&amp;Copier les réglages</translation>
    </message>
    <message>
        <source>Copy c&amp;hosen settings…</source>
        <translation>Copier certain&amp;s réglages…</translation>
    </message>
    <message>
        <source>&amp;Paste settings</source>
        <translation>C&amp;oller les réglages</translation>
    </message>
    <message>
        <source>R&amp;eset the edit</source>
        <translation>Ré&amp;initialiser la retouche</translation>
    </message>
    <message>
        <source>&amp;Keep the selection in step</source>
        <translation>Gar&amp;der la sélection synchronisée</translation>
    </message>
    <message>
        <source>Match e&amp;xposure</source>
        <translation>É&amp;galiser l’exposition</translation>
    </message>
    <message>
        <source>Convert &amp;Lightroom&apos;s edits</source>
        <translation>Convertir les retouches de &amp;Lightroom</translation>
    </message>
    <message>
        <source>&amp;Save as preset…</source>
        <translation>&amp;Enregistrer comme préréglage…</translation>
    </message>
    <message>
        <source>Take a s&amp;napshot</source>
        <translation>Créer un i&amp;nstantané</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Find a tool</source>
        <translation>Rec&amp;hercher un outil</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Préférences…</translation>
    </message>
    <message>
        <source>&amp;Cull</source>
        <translation>&amp;Tri</translation>
    </message>
    <message>
        <source>&amp;Previous photo</source>
        <translation>Photo &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next photo</source>
        <translation>Photo &amp;suivante</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Aucune étoile</translation>
    </message>
    <message>
        <source>1 star</source>
        <translation>1 étoile</translation>
    </message>
    <message>
        <source>2 stars</source>
        <translation>2 étoiles</translation>
    </message>
    <message>
        <source>3 stars</source>
        <translation>3 étoiles</translation>
    </message>
    <message>
        <source>4 stars</source>
        <translation>4 étoiles</translation>
    </message>
    <message>
        <source>5 stars</source>
        <translation>5 étoiles</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>&amp;Rejeter</translation>
    </message>
    <message>
        <source>Red label</source>
        <translation>Libellé rouge</translation>
    </message>
    <message>
        <source>Yellow label</source>
        <translation>Libellé jaune</translation>
    </message>
    <message>
        <source>Green label</source>
        <translation>Libellé vert</translation>
    </message>
    <message>
        <source>Blue label</source>
        <translation>Libellé bleu</translation>
    </message>
    <message>
        <source>Purple label</source>
        <translation>Libellé violet</translation>
    </message>
    <message>
        <source>&amp;Advance after rating</source>
        <translation>&amp;Avancer après la notation</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Bibliothèque</translation>
    </message>
    <message>
        <source>Show &amp;folders</source>
        <translation>&amp;Afficher les dossiers</translation>
    </message>
    <message>
        <source>Show photos in s&amp;ub-folders</source>
        <translation>Afficher les &amp;photos des sous-dossiers</translation>
    </message>
    <message>
        <source>This folder is a f&amp;avourite</source>
        <translation>Ce dossier est un &amp;favori</translation>
    </message>
    <message>
        <source>&amp;Search the library</source>
        <translation>Rechercher dans la &amp;bibliothèque</translation>
    </message>
    <message>
        <source>Save t&amp;he search…</source>
        <translation>E&amp;nregistrer la recherche…</translation>
    </message>
    <message>
        <source>Add to a &amp;collection…</source>
        <translation>Ajouter à &amp;une collection…</translation>
    </message>
    <message>
        <source>R&amp;emove from this collection</source>
        <translation>Retirer &amp;de cette collection</translation>
    </message>
    <message>
        <source>Stack &amp;bursts and brackets</source>
        <translation>&amp;Empiler les rafales et les bracketings</translation>
    </message>
    <message>
        <source>&amp;Open or close the stack</source>
        <translation>&amp;Ouvrir ou fermer la pile</translation>
    </message>
    <message>
        <source>Show the &amp;JPEG of each pair</source>
        <translation>Afficher &amp;le JPEG de chaque paire</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Move to a folder…</source>
        <translation>Déplacer ver&amp;s un dossier…</translation>
    </message>
    <message>
        <source>Shift the ca&amp;pture time…</source>
        <translation>Décaler l’&amp;heure de prise de vue…</translation>
    </message>
    <message>
        <source>Show &amp;in the file manager</source>
        <translation>Afficher dans le &amp;gestionnaire de fichiers</translation>
    </message>
    <message>
        <source>Make a &amp;virtual copy</source>
        <translation>Créer une copie &amp;virtuelle</translation>
    </message>
    <message>
        <source>Move to &amp;trash</source>
        <translation>Mettre à la &amp;corbeille</translation>
    </message>
    <message>
        <source>&amp;Auto light</source>
        <translation>&amp;Lumière automatique</translation>
    </message>
    <message>
        <source>&amp;Masks</source>
        <translation>&amp;Masques</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>Effa&amp;cer</translation>
    </message>
    <message>
        <source>Show &amp;dust</source>
        <translation>Montrer les &amp;poussières</translation>
    </message>
    <message>
        <source>Heal d&amp;ust</source>
        <translation>Corriger les po&amp;ussières</translation>
    </message>
    <message>
        <source>Merge a &amp;bracket to HDR</source>
        <translation>Fusionner un &amp;bracketing en HDR</translation>
    </message>
    <message>
        <source>Merge a &amp;focus stack</source>
        <translation>&amp;Fusionner une pile de mises au point</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>É&amp;diteur</translation>
    </message>
    <message>
        <source>Zoom ou&amp;t</source>
        <translation>&amp;Zoom arrière</translation>
    </message>
    <message>
        <source>&amp;HDR, dimmed to fit</source>
        <translation>&amp;HDR, assombri pour l’écran</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Guide</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>&amp;Avant</translation>
    </message>
    <message>
        <source>Before &amp;and after</source>
        <translation>Avant &amp;et après</translation>
    </message>
    <message>
        <source>&amp;Clipping warnings</source>
        <translation>Alertes d’écrê&amp;tage</translation>
    </message>
    <message>
        <source>Soft p&amp;roof</source>
        <translation>Épre&amp;uvage écran</translation>
    </message>
    <message>
        <source>Gamut &amp;warning</source>
        <translation>Alerte de ga&amp;mut</translation>
    </message>
    <message>
        <source>Show i&amp;nformation</source>
        <translation>Afficher les &amp;informations</translation>
    </message>
    <message>
        <source>Show fil&amp;mstrip</source>
        <translation>Afficher le ba&amp;ndeau</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>P&amp;lein écran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Calotype</source>
        <translation>À &amp;propos de Calotype</translation>
    </message>
    <message>
        <source>&amp;Recent folders</source>
        <translation>Dossiers &amp;récents</translation>
    </message>
</context>
<context>
    <name>calotype::AutoLightControl</name>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Sets these sliders from the picture</source>
        <translation>Règle ces curseurs d’après l’image</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
</context>
<context>
    <name>calotype::BusyIndicator</name>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Traitement en cours</translation>
    </message>
</context>
<context>
    <name>calotype::CalibrationControl</name>
    <message>
        <source>Pick base</source>
        <translation>Prélever le support</translation>
    </message>
    <message>
        <source>Click or drag over unexposed film: the rim, a gap between frames, or the leader</source>
        <translation>Cliquez ou faites glisser sur du film non exposé : le bord, un espace entre deux vues ou l&apos;amorce</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Étalonner</translation>
    </message>
    <message>
        <source>Measures this frame for the whole roll: then copy and paste its settings. A picked base stays</source>
        <translation>Mesure cette vue pour toute la pellicule : copiez et collez ensuite ses réglages. Une base prélevée est conservée</translation>
    </message>
    <message>
        <source>Click or drag over unexposed film</source>
        <translation>Cliquez ou faites glisser sur du film non exposé</translation>
    </message>
    <message>
        <source>The base was picked</source>
        <translation>Le support a été prélevé</translation>
    </message>
    <message>
        <source>Calibrated on another frame</source>
        <translation>Étalonné sur une autre vue</translation>
    </message>
    <message>
        <source>The base was found on this frame</source>
        <translation>Le support a été trouvé sur cette vue</translation>
    </message>
</context>
<context>
    <name>calotype::Canvas</name>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
</context>
<context>
    <name>calotype::ChoiceDialog</name>
    <message>
        <source>Copy settings</source>
        <translation>Copier les réglages</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>Enregistrer un préréglage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Change this photo first: a preset holds what you have changed.</source>
        <translation>Modifiez d’abord cette photo&#xa0;: un préréglage contient ce que vous avez changé.</translation>
    </message>
    <message>
        <source>%1, with its mask</source>
        <translation>%1, avec son masque</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>All</source>
        <comment>ticks every tool</comment>
        <translation>Tout</translation>
    </message>
    <message>
        <source>What is dimmed is unchanged here. If ticked, it is reset where you paste.</source>
        <translation>Ce qui est grisé n’est pas modifié ici. Coché, cela est réinitialisé là où vous collez.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>ticks no tool</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Changed</source>
        <comment>ticks the tools that are changed</comment>
        <translation>Modifiés</translation>
    </message>
</context>
<context>
    <name>calotype::Control</name>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>%1, at %2 mm</source>
        <translation>%1, à %2 mm</translation>
    </message>
    <message>
        <source>Its distortion has not been measured.</source>
        <translation>Sa distorsion n’a pas été mesurée.</translation>
    </message>
    <message>
        <source>Its colour fringes have not been measured.</source>
        <translation>Ses franges colorées n’ont pas été mesurées.</translation>
    </message>
    <message>
        <source>Its vignetting has not been measured.</source>
        <translation>Son vignetage n’a pas été mesuré.</translation>
    </message>
    <message>
        <source>No profile: the photo does not name its lens. Search for it, or correct by hand.</source>
        <translation>Aucun profil&#xa0;: la photo n’indique pas son objectif. Recherchez-le ou corrigez à la main.</translation>
    </message>
    <message>
        <source>No profile was found for %1. Search for one, or correct by hand.</source>
        <translation>Aucun profil trouvé pour %1. Recherchez-en un ou corrigez à la main.</translation>
    </message>
    <message>
        <source>Vignetting needs the aperture, which the photo does not give.</source>
        <translation>Le vignetage nécessite l’ouverture, que la photo n’indique pas.</translation>
    </message>
    <message>
        <source>distortion</source>
        <translation>distorsion</translation>
    </message>
    <message>
        <source>colour fringes</source>
        <translation>franges colorées</translation>
    </message>
    <message>
        <source>vignetting</source>
        <translation>vignetage</translation>
    </message>
    <message>
        <source>The camera has stored corrections in this raw, for %1.</source>
        <translation>L’appareil a enregistré des corrections dans ce raw : %1.</translation>
    </message>
    <message>
        <source>Fringes are measured only in raws. Lens corrections has sliders for other photos.</source>
        <translation>Les franges ne sont mesurées que dans les raw. Corrections de l’objectif a des curseurs pour les autres photos.</translation>
    </message>
    <message>
        <source>The Chromatic aberration tool removes the fringes in its place.</source>
        <translation>L’outil Aberration chromatique supprime les franges à sa place.</translation>
    </message>
    <message>
        <source>This photo&apos;s edges show no fringes that can be measured.</source>
        <translation>Les contours de cette photo ne montrent aucune frange mesurable.</translation>
    </message>
    <message>
        <source>Red is out of line by up to %1 px, and blue by up to %2 px.</source>
        <translation>Le rouge est décalé de %1 px au plus, et le bleu de %2 px.</translation>
    </message>
    <message>
        <source>Search for a lens</source>
        <translation>Rechercher un objectif</translation>
    </message>
    <message>
        <source>Search for another lens</source>
        <translation>Rechercher un autre objectif</translation>
    </message>
    <message>
        <source>The raw&apos;s own gains have corrected the vignetting already.</source>
        <translation>Les gains du raw ont déjà corrigé le vignetage.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no file or profile is chosen</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Type parts of its name, such as nikon 50 1.8. Leave it empty for the photo&apos;s own lens</source>
        <translation>Saisissez des parties de son nom, comme nikon 50 1.8. Laissez vide pour celui de la photo</translation>
    </message>
</context>
<context>
    <name>calotype::CropPanel</name>
    <message>
        <source>Crop</source>
        <translation>Recadrage</translation>
    </message>
    <message>
        <source>Upright</source>
        <extracomment>The tool that straightens a picture by its lines</extracomment>
        <translation>Aplomb</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>To make the horizon level</extracomment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Turns the picture until its own lines are level</source>
        <translation>Tourne l&apos;image jusqu&apos;à ce que ses lignes soient de niveau</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Verticale</translation>
    </message>
    <message>
        <source>Also makes its verticals parallel</source>
        <translation>Rend aussi ses verticales parallèles</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Complet</translation>
    </message>
    <message>
        <source>Also makes a wall face the camera</source>
        <translation>Place aussi un mur face à l&apos;appareil</translation>
    </message>
    <message>
        <source>Draw lines</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Draw along up to two things that should be vertical, and two that should be level</source>
        <translation>Tracez le long de deux éléments au plus qui doivent être verticaux, et de deux qui doivent être horizontaux</translation>
    </message>
    <message>
        <source>The size of the crop, in pixels</source>
        <translation>La taille du recadrage, en pixels</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>Tiers</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Golden</source>
        <translation>Nombre d’or</translation>
    </message>
    <message>
        <source>No guides</source>
        <translation>Sans repères</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Repères</translation>
    </message>
</context>
<context>
    <name>calotype::CurveEditor</name>
    <message>
        <source>Click to add a point, drag to move it, and double-click or right-click to remove it. Page Up and Page Down choose a point, the arrows move it, + adds one and Delete removes it</source>
        <translation>Cliquez pour ajouter un point, faites-le glisser pour le déplacer, double-cliquez ou faites un clic droit pour le supprimer. Page préc. et Page suiv. choisissent un point, les flèches le déplacent, + en ajoute un et Suppr le supprime</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
</context>
<context>
    <name>calotype::CurvesControl</name>
    <message>
        <source>RGB</source>
        <translation>RVB</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Drag up or down on the picture to change the tone that is under the pointer. Escape ends</source>
        <translation>Faites glisser vers le haut ou le bas sur l’image pour modifier le ton sous le pointeur. Échap termine</translation>
    </message>
</context>
<context>
    <name>calotype::Divider</name>
    <message>
        <source>Divider between before and after</source>
        <translation>Séparation entre avant et après</translation>
    </message>
</context>
<context>
    <name>calotype::EditingElsewhere</name>
    <message numerus="yes">
        <source>A large TIFF will be made for %n photo(s).</source>
        <translation>
            <numerusform>Un grand TIFF sera créé pour %n photo.</numerusform>
            <numerusform>Un grand TIFF sera créé pour chacune des %n photos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Edit in another program</source>
        <translation>Modifier dans un autre programme</translation>
    </message>
    <message>
        <source>The program&apos;s name or path, and any arguments</source>
        <translation>Nom ou chemin du programme, et ses arguments éventuels</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
</context>
<context>
    <name>calotype::EditorStage</name>
    <message>
        <source>This photo cannot be opened.</source>
        <translation>Impossible d’ouvrir cette photo.</translation>
    </message>
</context>
<context>
    <name>calotype::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 pixels</translation>
    </message>
    <message>
        <source>%1 × %2 in at %3 ppi</source>
        <translation>%1 × %2 po à %3 ppp</translation>
    </message>
    <message>
        <source>%1 × %2 cm at %3 ppi</source>
        <translation>%1 × %2 cm à %3 ppp</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Réglages</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ExportForm</name>
    <message>
        <source>%1-bit float</source>
        <translation>%1 bits flottants</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 bits</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Pleine taille</translation>
    </message>
    <message>
        <source>Long edge</source>
        <translation>Bord long</translation>
    </message>
    <message>
        <source>Within a box</source>
        <translation>Dans un cadre</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Sur papier</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Such as 500kB or 2MB. The quality is lowered until the file fits</source>
        <translation>Par exemple 500kB ou 2MB. La qualité baisse jusqu’à ce que le fichier tienne</translation>
    </message>
    <message>
        <source>Pixels for each inch on paper</source>
        <translation>Pixels par pouce sur le papier</translation>
    </message>
    <message>
        <source>Hides the steps that 8 bits leave in smooth tones</source>
        <translation>Masque les bandes que le 8 bits laisse dans les dégradés</translation>
    </message>
    <message>
        <source>Highlights are brighter than white on an HDR screen. For JPEG, AVIF and JPEG XL</source>
        <translation>Les hautes lumières dépassent le blanc sur un écran HDR. Pour JPEG, AVIF et JPEG XL</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>How many stops above white the highlights may reach</source>
        <translation>De combien d’IL les hautes lumières peuvent dépasser le blanc</translation>
    </message>
    <message>
        <source>At 100, WebP and JPEG XL are lossless</source>
        <translation>À 100, WebP et JPEG XL sont sans perte</translation>
    </message>
    <message>
        <source>Restores the crispness that scaling down takes away. The canvas does not show it</source>
        <translation>Rétablit le piqué perdu à la réduction. L’éditeur ne le montre pas</translation>
    </message>
    <message>
        <source>Pixels for each inch</source>
        <translation>Pixels par pouce</translation>
    </message>
    <message>
        <source>Largest file</source>
        <translation>Fichier maximal</translation>
    </message>
    <message>
        <source>Such as 1920x1080, 15x10cm or 6x4in. It is turned to suit each photo</source>
        <translation>Par exemple 1920x1080, 15x10cm ou 6x4in. Il est tourné selon chaque photo</translation>
    </message>
    <message>
        <source>Lets an export have more pixels than its photo</source>
        <translation>Permet à un export d’avoir plus de pixels que sa photo</translation>
    </message>
    <message>
        <source>Exports the photos with other saved settings too</source>
        <translation>Exporte aussi les photos avec d’autres réglages enregistrés</translation>
    </message>
    <message>
        <source>&amp;Also as</source>
        <translation>&amp;Aussi en</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>En&amp;large</source>
        <translation>A&amp;grandir</translation>
    </message>
    <message>
        <source>HD&amp;R</source>
        <translation>HD&amp;R</translation>
    </message>
    <message>
        <source>Di&amp;ther</source>
        <translation>Trama&amp;ge</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualité</translation>
    </message>
    <message>
        <source>Colour &amp;profile</source>
        <translation>&amp;Profil de couleur</translation>
    </message>
    <message>
        <source>S&amp;harpening</source>
        <translation>A&amp;ccentuation</translation>
    </message>
    <message>
        <source>&amp;Metadata</source>
        <translation>&amp;Métadonnées</translation>
    </message>
    <message>
        <source>Beside the photos</source>
        <translation>À côté des photos</translation>
    </message>
    <message>
        <source>A plain name is a folder inside each photo&apos;s own</source>
        <translation>Un simple nom désigne un sous-dossier du dossier de chaque photo</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Choose the folder</source>
        <translation>Choisir le dossier</translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation>&amp;Dossier</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>&amp;Nom du fichier</translation>
    </message>
    <message>
        <source>&amp;If it exists</source>
        <translation>S’il e&amp;xiste</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Taille</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>Profils ICC (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
</context>
<context>
    <name>calotype::ExportList</name>
    <message>
        <source>Open &amp;folder</source>
        <translation>&amp;Ouvrir le dossier</translation>
    </message>
    <message>
        <source>C&amp;ancel all</source>
        <translation>&amp;Tout annuler</translation>
    </message>
    <message>
        <source>C&amp;lear list</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>Exports</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>No exports yet</source>
        <translation>Aucun export pour l’instant</translation>
    </message>
</context>
<context>
    <name>calotype::ExportQueue</name>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportée</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
</context>
<context>
    <name>calotype::ExportStatus</name>
    <message>
        <source>Progress of the export</source>
        <translation>Progression de l’export</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>Annuler l’export</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export&#xa0;: %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
</context>
<context>
    <name>calotype::Exporting</name>
    <message>
        <source>Exported %1</source>
        <translation>Export de %1 terminé</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) will not be exported if you quit now.</source>
        <translation>
            <numerusform>%n photo ne sera pas exportée si vous quittez maintenant.</numerusform>
            <numerusform>%n photos ne seront pas exportées si vous quittez maintenant.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be exported. %1</source>
        <translation>
            <numerusform>%n photo n’a pas pu être exportée. %1</numerusform>
            <numerusform>%n photos n’ont pas pu être exportées. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check %n exported photo(s). %1</source>
        <translation>
            <numerusform>Vérifiez %n photo exportée. %1</numerusform>
            <numerusform>Vérifiez %n photos exportées. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::FileCommands</name>
    <message numerus="yes">
        <source>Move %n photo(s) to the trash, with their edits?</source>
        <translation>
            <numerusform>Mettre %n photo à la corbeille, avec sa retouche&#xa0;?</numerusform>
            <numerusform>Mettre %n photos à la corbeille, avec leurs retouches&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both the raw and the JPEG of %n pair(s) will go.</source>
        <translation>
            <numerusform>Le raw et le JPEG de %n paire partiront.</numerusform>
            <numerusform>Le raw et le JPEG de %n paires partiront.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n virtual copy(s) will go too.</source>
        <translation>
            <numerusform>%n copie virtuelle y sera mise aussi.</numerusform>
            <numerusform>%n copies virtuelles y seront mises aussi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only virtual copies go. The original stays.</source>
        <translation>Seules les copies virtuelles sont retirées. L’original reste.</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n photo(s) to the trash</source>
        <translation>
            <numerusform>%n photo mise à la corbeille</numerusform>
            <numerusform>%n photos mises à la corbeille</numerusform>
        </translation>
    </message>
    <message>
        <source>Move “%1” to the trash, with its edit?</source>
        <translation>Mettre «&#xa0;%1&#xa0;» à la corbeille, avec sa retouche&#xa0;?</translation>
    </message>
</context>
<context>
    <name>calotype::FileOperations</name>
    <message>
        <source>%1: cannot move it to the trash: %2</source>
        <translation>%1&#xa0;: mise à la corbeille impossible&#xa0;: %2</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>it is no longer there</source>
        <translation>il n’y est plus</translation>
    </message>
    <message>
        <source>%1: cannot take it out of the trash: %2</source>
        <translation>%1 : impossible de le sortir de la corbeille : %2</translation>
    </message>
    <message>
        <source>another program has just renamed or changed it</source>
        <translation>un autre programme vient de la renommer ou de la modifier</translation>
    </message>
</context>
<context>
    <name>calotype::FilmImporter</name>
    <message>
        <source>Import film profiles</source>
        <translation>Importer des profils de film</translation>
    </message>
    <message>
        <source>Import a folder of film profiles</source>
        <translation>Importer un dossier de profils de film</translation>
    </message>
    <message>
        <source>spektrafilm profiles (*.json)</source>
        <translation>Profils spektrafilm (*.json)</translation>
    </message>
    <message>
        <source>%1: there is no film profile (*.json) in this folder</source>
        <translation>%1&#xa0;: ce dossier ne contient aucun profil de film (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) refused</source>
        <translation>
            <numerusform>%n autre fichier refusé</numerusform>
            <numerusform>%n autres fichiers refusés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::FilmPicker</name>
    <message>
        <source>Colour negative</source>
        <translation>Négatif couleur</translation>
    </message>
    <message>
        <source>Cine</source>
        <translation>Ciné</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositive</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Import film profiles</source>
        <translation>Importer des profils de film</translation>
    </message>
    <message>
        <source>Profiles that cannot be read: %1</source>
        <translation>Profils illisibles&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>calotype::FilterBar</name>
    <message>
        <source>Thumbnail size</source>
        <translation>Taille des miniatures</translation>
    </message>
    <message>
        <source>Filter by rating</source>
        <translation>Filtrer par note</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Toutes les notes</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>Non rejetées</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetées</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Aucune étoile</translation>
    </message>
    <message>
        <source>1 star or more</source>
        <translation>1 étoile ou plus</translation>
    </message>
    <message>
        <source>2 stars or more</source>
        <translation>2 étoiles ou plus</translation>
    </message>
    <message>
        <source>3 stars or more</source>
        <translation>3 étoiles ou plus</translation>
    </message>
    <message>
        <source>4 stars or more</source>
        <translation>4 étoiles ou plus</translation>
    </message>
    <message>
        <source>5 stars</source>
        <translation>5 étoiles</translation>
    </message>
    <message>
        <source>Filter by edit</source>
        <translation>Filtrer par retouche</translation>
    </message>
    <message>
        <source>Edited or not</source>
        <translation>Retouchées ou non</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Retouchées</translation>
    </message>
    <message>
        <source>Not edited</source>
        <translation>Non retouchées</translation>
    </message>
    <message>
        <source>Filter by date, camera, lens or file type</source>
        <translation>Filtrer par date, appareil, objectif ou type de fichier</translation>
    </message>
    <message>
        <source>Show all photos</source>
        <translation>Afficher toutes les photos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Looks in names, sub-folders, texts, keywords, cameras and lenses</source>
        <translation>Cherche dans les noms, sous-dossiers, textes, mots-clés, appareils et objectifs</translation>
    </message>
    <message>
        <source>Show the label: %1</source>
        <translation>Afficher le libellé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>By capture time</source>
        <translation>Par date de capture</translation>
    </message>
    <message>
        <source>By rating</source>
        <translation>Par note</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Inverser l’ordre</translation>
    </message>
</context>
<context>
    <name>calotype::FinishingForm</name>
    <message>
        <source>None</source>
        <comment>no watermark</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>5mm or 3%</source>
        <translation>5mm ou 3%</translation>
    </message>
    <message>
        <source>Its width. It lies inside the size</source>
        <translation>Sa largeur. Elle est comprise dans la taille</translation>
    </message>
    <message>
        <source>An English name such as black, or #RRGGBB</source>
        <translation>Un nom anglais comme black, ou #RRGGBB</translation>
    </message>
    <message>
        <source>© Your name</source>
        <translation>© Votre nom</translation>
    </message>
    <message>
        <source>Colour of the border</source>
        <translation>Couleur de la bordure</translation>
    </message>
    <message>
        <source>Text of the watermark</source>
        <translation>Texte du filigrane</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Widens the border until the export has just the size that is asked for</source>
        <translation>Élargit la bordure jusqu’à ce que l’export ait exactement la taille demandée</translation>
    </message>
    <message>
        <source>Pictures (*.png *.tif *.tiff *.jpg *.jpeg *.webp *.PNG *.TIF *.JPG)</source>
        <translation>Images (*.png *.tif *.tiff *.jpg *.jpeg *.webp *.PNG *.TIF *.JPG)</translation>
    </message>
    <message>
        <source>&amp;Border</source>
        <translation>&amp;Bordure</translation>
    </message>
    <message>
        <source>Pad to the size</source>
        <translation>Compléter au format</translation>
    </message>
    <message>
        <source>&amp;Watermark</source>
        <translation>Fi&amp;ligrane</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
</context>
<context>
    <name>calotype::FolderPanel</name>
    <message>
        <source>Favourites</source>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>Saved searches</source>
        <translation>Recherches enregistrées</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Collections</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Dossier personnel</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Remove from the favourites</source>
        <translation>Retirer des favoris</translation>
    </message>
    <message>
        <source>Add to the favourites</source>
        <translation>Ajouter aux favoris</translation>
    </message>
    <message>
        <source>Move the selected photos here</source>
        <translation>Déplacer ici les photos sélectionnées</translation>
    </message>
    <message>
        <source>Delete the search</source>
        <translation>Supprimer la recherche</translation>
    </message>
    <message>
        <source>Add the selected photos</source>
        <translation>Ajouter les photos sélectionnées</translation>
    </message>
    <message>
        <source>Rename the collection…</source>
        <translation>Renommer la collection…</translation>
    </message>
</context>
<context>
    <name>calotype::FolderReader</name>
    <message>
        <source>Only the first %L1 folders are shown</source>
        <translation>Seuls les %L1 premiers dossiers sont affichés</translation>
    </message>
    <message>
        <source>%1: there is no such folder. Is its drive plugged in?</source>
        <translation>%1 : ce dossier n’existe pas. Son disque est-il branché ?</translation>
    </message>
</context>
<context>
    <name>calotype::GuideWindow</name>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
</context>
<context>
    <name>calotype::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>HDR</source>
        <translation>HDR</translation>
    </message>
</context>
<context>
    <name>calotype::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The last of %1 like steps. The arrow or Enter shows them all</source>
        <translation>La dernière de %1 étapes semblables. La flèche ou Entrée les affiche toutes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>gommé</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>peint</translation>
    </message>
    <message>
        <source>changed</source>
        <comment>a mask</comment>
        <translation>modifié</translation>
    </message>
    <message>
        <source>%1 inverted</source>
        <comment>a part of a mask</comment>
        <translation>%1 (inversion)</translation>
    </message>
    <message>
        <source>%1 adjusted</source>
        <comment>a part of a mask</comment>
        <translation>%1 (ajustement)</translation>
    </message>
    <message>
        <source>%1 added</source>
        <comment>a part of a mask</comment>
        <translation>ajout de %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <comment>a part of a mask</comment>
        <translation>retrait de %1</translation>
    </message>
    <message>
        <source>hidden</source>
        <comment>a mask</comment>
        <translation>caché</translation>
    </message>
    <message>
        <source>shown</source>
        <comment>a mask</comment>
        <translation>affiché</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>inverted</source>
        <comment>a mask</comment>
        <translation>inversé</translation>
    </message>
    <message>
        <source>feathered</source>
        <comment>a mask</comment>
        <translation>transition modifiée</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>reset</source>
        <comment>a tool was reset</comment>
        <translation>réinitialisation</translation>
    </message>
    <message>
        <source>Turned right</source>
        <translation>Pivotée à droite</translation>
    </message>
    <message>
        <source>Turned left</source>
        <translation>Pivotée à gauche</translation>
    </message>
    <message>
        <source>Turned upside down</source>
        <translation>Pivotée d’un demi-tour</translation>
    </message>
    <message>
        <source>Flipped horizontally</source>
        <translation>En miroir horizontal</translation>
    </message>
    <message>
        <source>Flipped vertically</source>
        <translation>En miroir vertical</translation>
    </message>
    <message>
        <source>Made upright</source>
        <translation>Mise d’aplomb</translation>
    </message>
    <message>
        <source>Crop moved</source>
        <translation>Recadrage déplacé</translation>
    </message>
    <message>
        <source>Cropped to %1 × %2</source>
        <translation>Recadrée à %1 × %2</translation>
    </message>
    <message>
        <source>stroke adjusted</source>
        <translation>trait ajusté</translation>
    </message>
    <message>
        <source>stroke added</source>
        <translation>trait ajouté</translation>
    </message>
    <message>
        <source>stroke deleted</source>
        <translation>trait supprimé</translation>
    </message>
    <message>
        <source>%1 strokes added</source>
        <translation>%1 traits ajoutés</translation>
    </message>
    <message>
        <source>%1 strokes deleted</source>
        <translation>%1 traits supprimés</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RVB</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>%1 settings</source>
        <translation>%1 réglages</translation>
    </message>
    <message>
        <source>New mask: %1</source>
        <translation>Nouveau masque&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, mask</source>
        <translation>%1, masque</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>Masque %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>ajout de %1</translation>
    </message>
    <message>
        <source>%1 tools</source>
        <translation>%1 outils</translation>
    </message>
</context>
<context>
    <name>calotype::ImportDialog</name>
    <message>
        <source>Import from a card</source>
        <translation>Importer depuis une carte</translation>
    </message>
    <message>
        <source>Insert a card, or choose a folder</source>
        <translation>Insérez une carte ou choisissez un dossier</translation>
    </message>
    <message>
        <source>Photos that are anywhere in this folder already are skipped</source>
        <translation>Les photos déjà présentes quelque part dans ce dossier sont ignorées</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;De</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Vers</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>&amp;Nom du fichier</translation>
    </message>
    <message>
        <source>&amp;Second copy</source>
        <translation>&amp;Seconde copie</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) will not be copied</source>
        <translation>
            <numerusform>%n autre fichier ne sera pas copié</numerusform>
            <numerusform>%n autres fichiers ne seront pas copiés</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no photos or videos in this folder.</source>
        <translation>Il n’y a ni photo ni vidéo dans ce dossier.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Comptage…</translation>
    </message>
</context>
<context>
    <name>calotype::Importing</name>
    <message>
        <source>The import is not complete, so do not format the card. %1.</source>
        <translation>L’import est incomplet, ne formatez donc pas la carte. %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) were not copied: %1</source>
        <translation>
            <numerusform>%n autre fichier n’a pas été copié&#xa0;: %1</numerusform>
            <numerusform>%n autres fichiers n’ont pas été copiés&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Photos that were imported before keep the edits that they have, not those on the card.</source>
        <translation>Les photos déjà importées gardent leurs retouches, pas celles de la carte.</translation>
    </message>
    <message>
        <source>Progress of the import</source>
        <translation>Progression de l’import</translation>
    </message>
    <message>
        <source>Cancel the import</source>
        <translation>Annuler l’import</translation>
    </message>
    <message>
        <source>The import is not finished. Importing the card again will copy the rest.</source>
        <translation>L’import n’est pas terminé. Importer de nouveau la carte copiera le reste.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Import&#xa0;: %1</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import en cours…</translation>
    </message>
</context>
<context>
    <name>calotype::InStepBar</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message numerus="yes">
        <source>In step: each change also goes to %n other photo(s)</source>
        <translation>
            <numerusform>Synchronisé&#xa0;: chaque modification s’applique aussi à %n autre photo</numerusform>
            <numerusform>Synchronisé&#xa0;: chaque modification s’applique aussi à %n autres photos</numerusform>
        </translation>
    </message>
    <message>
        <source>In step: select more photos, and each change goes to them too</source>
        <translation>Synchronisé&#xa0;: sélectionnez d’autres photos, et chaque modification s’y appliquera aussi</translation>
    </message>
</context>
<context>
    <name>calotype::InfoPanel</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Divers</translation>
    </message>
    <message>
        <source>A keyword may have parents: Places &gt; France &gt; Paris</source>
        <translation>Un mot-clé peut avoir des parents : Lieux &gt; France &gt; Paris</translation>
    </message>
    <message>
        <source>Add to all, with commas</source>
        <translation>Ajouter à toutes, avec virgules</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Séparés par des virgules</translation>
    </message>
</context>
<context>
    <name>calotype::InputProfileControl</name>
    <message>
        <source>Camera profiles (*.dcp *.DCP)</source>
        <translation>Profils d’appareil (*.dcp *.DCP)</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm)</source>
        <translation>Profils ICC (*.icc *.icm)</translation>
    </message>
</context>
<context>
    <name>calotype::Keywords</name>
    <message>
        <source>export, watermark, border, resize, save as, JPEG, TIFF, output sharpening</source>
        <translation>filigrane, bordure, redimensionner, enregistrer sous, netteté de sortie</translation>
    </message>
    <message>
        <source>print, contact sheet, PDF</source>
        <translation>impression, planche contact</translation>
    </message>
    <message>
        <source>masks, local adjustments, adjustment brush, linear gradient, radial gradient, graduated filter, select sky, select subject, background, dodge and burn</source>
        <translation>réglages locaux, pinceau de retouche, dégradé linéaire, dégradé radial, filtre gradué, sélectionner le ciel, sélectionner le sujet, arrière-plan, éclaircir et assombrir</translation>
    </message>
    <message>
        <source>HDR, photo merge, bracketing</source>
        <translation>fusion de photos</translation>
    </message>
    <message>
        <source>focus stacking</source>
        <translation>empilement de mises au point</translation>
    </message>
    <message>
        <source>HDR</source>
        <translation>HDR</translation>
    </message>
    <message>
        <source>soft proofing, printer profile</source>
        <translation>épreuvage, profil d’imprimante</translation>
    </message>
    <message>
        <source>auto tone, auto exposure</source>
        <translation>tonalité automatique, exposition automatique</translation>
    </message>
    <message>
        <source>sync settings, auto sync, batch edit</source>
        <translation>synchroniser les réglages, traitement par lots</translation>
    </message>
    <message>
        <source>clipping, overexposure</source>
        <translation>écrêtage, surexposition</translation>
    </message>
    <message>
        <source>visualise spots, sensor dust</source>
        <translation>afficher les défauts, poussières du capteur</translation>
    </message>
    <message>
        <source>rotate</source>
        <translation>rotation</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>miroir</translation>
    </message>
    <message>
        <source>external editor, Photoshop, GIMP</source>
        <translation>éditeur externe</translation>
    </message>
    <message>
        <source>preferences, settings, language, GPU, monitor profile</source>
        <translation>paramètres, langue, carte graphique, profil de l’écran</translation>
    </message>
    <message>
        <source>blur, soften, soft focus, bokeh, lens blur, motion blur, depth of field</source>
        <translation>flou, adoucir, flou de mouvement, profondeur de champ</translation>
    </message>
    <message>
        <source>capture sharpening, deconvolution, deblur, diffraction</source>
        <translation>déconvolution, accentuation</translation>
    </message>
    <message>
        <source>color, presence</source>
        <translation>présence</translation>
    </message>
    <message>
        <source>color grading, split toning, colour wheels, colour balance, cross processing</source>
        <translation>virage partiel, roues chromatiques, balance des couleurs, traitement croisé</translation>
    </message>
    <message>
        <source>HSL, color mixer, luminance, selective colour, targeted adjustment</source>
        <translation>TSL, mélangeur de couleurs, couleur sélective</translation>
    </message>
    <message>
        <source>black and white, black &amp; white, B &amp; W, BW, monochrome, greyscale, grayscale</source>
        <translation>noir et blanc, NB, niveaux de gris</translation>
    </message>
    <message>
        <source>vignette, post-crop vignetting, dark corners</source>
        <translation>vignetage après recadrage, coins sombres</translation>
    </message>
    <message>
        <source>warm, cool, local white balance</source>
        <translation>chaud, froid, balance des blancs locale</translation>
    </message>
    <message>
        <source>color noise reduction, colour noise reduction, chroma noise</source>
        <translation>réduction du bruit de couleur, bruit de chrominance</translation>
    </message>
    <message>
        <source>watermark, logo, signature, overlay, double exposure, composite, layer</source>
        <translation>filigrane, incrustation, double exposition, montage</translation>
    </message>
    <message>
        <source>crop, upright, straighten, level, horizon, perspective, keystone, transform, geometry, aspect ratio, rotate</source>
        <translation>recadrer, aplomb, redresser, niveau, transformation, géométrie, proportions, pivoter</translation>
    </message>
    <message>
        <source>tone curve, point curve, S-curve, levels, fade, targeted adjustment</source>
        <translation>courbe des tonalités, niveaux</translation>
    </message>
    <message>
        <source>noise reduction, denoise, NR, luminance noise, high ISO</source>
        <translation>débruitage, bruit de luminance, ISO élevés</translation>
    </message>
    <message>
        <source>rendering, base curve, filmic, highlight roll-off</source>
        <translation>rendu des tons, courbe de base</translation>
    </message>
    <message>
        <source>film simulation, film stock, analogue, analog, emulation</source>
        <translation>simulation de film, pellicule, argentique</translation>
    </message>
    <message>
        <source>grain, film grain, add noise</source>
        <translation>grain argentique, ajout de bruit</translation>
    </message>
    <message>
        <source>hot pixels, stuck pixels, dead pixels, long exposure</source>
        <translation>pixels morts, pose longue</translation>
    </message>
    <message>
        <source>profile, camera profile, color profile, camera matching, picture style, DCP, ICC, baseline</source>
        <translation>profil d’appareil, profil de couleur, style d’image</translation>
    </message>
    <message>
        <source>chromatic aberration, CA, colour fringes, defringe, purple fringing</source>
        <translation>franges colorées, supprimer la frange, franges violettes</translation>
    </message>
    <message>
        <source>lens corrections, lens profile, optics, barrel, pincushion</source>
        <translation>profil d’objectif, optique, barillet, coussinet</translation>
    </message>
    <message>
        <source>local contrast, structure, presence, soften skin</source>
        <translation>contraste local, présence, adoucir la peau</translation>
    </message>
    <message>
        <source>dehaze, haze, fog, mist</source>
        <translation>voile, brouillard, brume</translation>
    </message>
    <message>
        <source>exposure, brightness, tone, highlight recovery, fill light</source>
        <translation>exposition, luminosité, tonalité, récupération des hautes lumières, lumière d’appoint</translation>
    </message>
    <message>
        <source>LUT, cube, look-up table, creative profile</source>
        <translation>table de correspondance, profil créatif</translation>
    </message>
    <message>
        <source>negative, film scan, invert, orange mask</source>
        <translation>numérisation de film, inverser, masque orange</translation>
    </message>
    <message>
        <source>sharpening, sharpness, unsharp mask</source>
        <translation>accentuation, masque flou</translation>
    </message>
    <message>
        <source>remove, heal, healing brush, clone, spot removal, retouch, erase, blemish, dust, content-aware fill</source>
        <translation>corriger, correcteur, cloner, tampon, suppression des défauts, retouche, gomme, tache, poussière</translation>
    </message>
    <message>
        <source>tone mapping, HDR, dynamic range</source>
        <translation>plage dynamique</translation>
    </message>
    <message>
        <source>white balance, WB, kelvin, colour cast, eyedropper, grey card</source>
        <translation>BB, dominante de couleur, pipette, charte grise</translation>
    </message>
</context>
<context>
    <name>calotype::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>calotype::LayerControl</name>
    <message>
        <source>Place on the picture</source>
        <translation>Placer sur l’image</translation>
    </message>
    <message>
        <source>Drag the layer to move it, a corner to scale it and the round handle to turn it. Shift turns it in steps, and Escape ends</source>
        <translation>Faites glisser le calque pour le déplacer, un coin pour le redimensionner, la poignée ronde pour le tourner. Maj le tourne par crans, Échap termine</translation>
    </message>
</context>
<context>
    <name>calotype::LibraryCommands</name>
    <message>
        <source>All photos</source>
        <translation>Toutes les photos</translation>
    </message>
    <message>
        <source>Rename the collection</source>
        <translation>Renommer la collection</translation>
    </message>
    <message>
        <source>Delete the collection</source>
        <translation>Supprimer la collection</translation>
    </message>
    <message>
        <source>Remove from the collection</source>
        <translation>Retirer de la collection</translation>
    </message>
    <message>
        <source>Save the search</source>
        <translation>Enregistrer la recherche</translation>
    </message>
    <message>
        <source>There is a search named “%1” already.</source>
        <translation>Il existe déjà une recherche nommée « %1 ».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Add to a collection</source>
        <translation>Ajouter à une collection</translation>
    </message>
    <message>
        <source>Choose a collection, or type a new name</source>
        <translation>Choisissez une collection ou saisissez un nouveau nom</translation>
    </message>
    <message numerus="yes">
        <source>Added %n photo(s) to “%1”</source>
        <translation>
            <numerusform>%n photo ajoutée à « %1 »</numerusform>
            <numerusform>%n photos ajoutées à « %1 »</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::LightroomOffer</name>
    <message>
        <source>Convert this photo</source>
        <translation>Convertir cette photo</translation>
    </message>
    <message>
        <source>Convert the whole folder</source>
        <translation>Convertir tout le dossier</translation>
    </message>
    <message>
        <source>These of Lightroom&apos;s settings have no equal here, and were left out: %1</source>
        <translation>Ces réglages de Lightroom n’ont pas d’équivalent ici et ont été omis : %1</translation>
    </message>
    <message>
        <source>This photo was edited in Lightroom. Calotype can come close to that edit.</source>
        <translation>Cette photo a été retouchée dans Lightroom. Calotype peut s’approcher de cette retouche.</translation>
    </message>
    <message numerus="yes">
        <source>%n Lightroom edit(s) could not be read. %1</source>
        <translation>
            <numerusform>%n retouche Lightroom n’a pas pu être lue. %1</numerusform>
            <numerusform>%n retouches Lightroom n’ont pas pu être lues. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No Lightroom edit was found. In Lightroom, choose Metadata &gt; Save Metadata to File first.</source>
        <translation>Aucune retouche Lightroom n’a été trouvée. Dans Lightroom, choisissez d’abord Métadonnées &gt; Enregistrer les métadonnées dans le fichier.</translation>
    </message>
</context>
<context>
    <name>calotype::MainWindow</name>
    <message>
        <source>Keep only one step for each tool, and none of those that you have undone? This is final.</source>
        <translation>Ne garder qu’une étape par outil, et aucune de celles que vous avez annulées ? C’est définitif.</translation>
    </message>
    <message>
        <source>Choose the folder that holds all your photos</source>
        <translation>Choisissez le dossier qui contient toutes vos photos</translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation>Ouvrir une photo</translation>
    </message>
    <message>
        <source>Photos (%1)</source>
        <translation>Photos (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Compresser</translation>
    </message>
    <message>
        <source>That cannot be set: %1</source>
        <translation>Ce réglage est impossible : %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n film profile(s)</source>
        <translation>
            <numerusform>%n profil de film importé</numerusform>
            <numerusform>%n profils de film importés</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>calotype::MaskControl</name>
    <message>
        <source>Mask</source>
        <translation>Masque</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>Before the buttons that add a part to a mask.</extracomment>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add to the mask: %1</source>
        <translation>Ajouter au masque&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Show the mask on the photo (O)</source>
        <translation>Montrer le masque sur la photo (O)</translation>
    </message>
    <message>
        <source>Add a selection, or another mask</source>
        <translation>Ajouter une sélection ou un autre masque</translation>
    </message>
    <message>
        <source>Mask “%1”</source>
        <translation>Masque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>The darkest tone covered</source>
        <translation>Le ton le plus sombre couvert</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>The lightest tone covered</source>
        <translation>Le ton le plus clair couvert</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>How unlike the chosen colour others may be</source>
        <translation>L’écart admis avec la couleur choisie</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Douceur</translation>
    </message>
    <message>
        <source>How gradually the part fades out</source>
        <translation>La progressivité du fondu de cet élément</translation>
    </message>
    <message>
        <source>Clean edges</source>
        <translation>Bords nets</translation>
    </message>
    <message>
        <source>Leaves no outline around twigs and hair, and no speckle of noise</source>
        <translation>Ne laisse ni liseré autour des brindilles et des cheveux, ni mouchetures de bruit</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureté</translation>
    </message>
    <message>
        <source>How much of the brush is solid</source>
        <translation>La part opaque du pinceau</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>How much one stroke covers</source>
        <translation>Ce que couvre un coup de pinceau</translation>
    </message>
    <message>
        <source>Keep to edges</source>
        <translation>Respecter les bords</translation>
    </message>
    <message>
        <source>Paints only what is like the colour under the middle of the brush</source>
        <translation>Ne peint que ce qui ressemble à la couleur sous le centre du pinceau</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Takes paint away. So does Shift</source>
        <translation>Efface ce qui est peint, tout comme Maj</translation>
    </message>
    <message>
        <source>Feather to edges</source>
        <translation>Suivre les contours</translation>
    </message>
    <message>
        <source>Softens the mask, and lets it settle on the picture&apos;s own edges</source>
        <translation>Adoucit le masque et lui fait épouser les contours de l’image</translation>
    </message>
    <message>
        <source>Invert the mask</source>
        <translation>Inverser le masque</translation>
    </message>
    <message>
        <source>Takes effect everywhere else</source>
        <translation>Agit partout ailleurs</translation>
    </message>
    <message>
        <source>Add a gradient, a brush or a range to limit this tool to a part of the picture</source>
        <translation>Ajoutez un dégradé, un pinceau ou une plage pour limiter cet outil à une partie de l’image</translation>
    </message>
</context>
<context>
    <name>calotype::MaskEditor</name>
    <message>
        <source>That cannot be done: %1</source>
        <translation>C’est impossible : %1</translation>
    </message>
    <message>
        <source>This tool was set by a newer version of Calotype. Reset it to use it here</source>
        <translation>Cet outil a été réglé par une version plus récente de Calotype. Réinitialisez-le pour l’utiliser ici</translation>
    </message>
    <message>
        <source>%1: no more can be added (%2)</source>
        <translation>%1&#xa0;: impossible d’en ajouter davantage (%2)</translation>
    </message>
    <message>
        <source>Mask “%1”</source>
        <translation>Masque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Mask “%1”, also used by %2</source>
        <translation>Masque «&#xa0;%1&#xa0;», également utilisé par %2</translation>
    </message>
</context>
<context>
    <name>calotype::MaskList</name>
    <message>
        <source>Masks</source>
        <translation>Masques</translation>
    </message>
    <message>
        <source>Rename the mask</source>
        <translation>Renommer le masque</translation>
    </message>
    <message>
        <source>Duplicate the mask</source>
        <translation>Dupliquer le masque</translation>
    </message>
    <message>
        <source>Invert the mask</source>
        <translation>Inverser le masque</translation>
    </message>
    <message>
        <source>Delete the mask</source>
        <translation>Supprimer le masque</translation>
    </message>
    <message>
        <source>The colour of the overlay</source>
        <translation>La couleur de la superposition</translation>
    </message>
    <message>
        <source>Double-click to rename it. The switch hides its effect</source>
        <translation>Double-cliquez pour le renommer. L’interrupteur masque son effet</translation>
    </message>
</context>
<context>
    <name>calotype::MaskOverlay</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
</context>
<context>
    <name>calotype::MaskSliders</name>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>How much of all its tools&apos; effect shows</source>
        <translation>La part visible de l’effet de tous ses outils</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <translation>Correction du voile</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Netteté</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <translation>Réduction du bruit</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Flou</translation>
    </message>
</context>
<context>
    <name>calotype::MasksPanel</name>
    <message>
        <source>Masks</source>
        <translation>Masques</translation>
    </message>
    <message>
        <source>A new mask. %1</source>
        <translation>Un nouveau masque. %1</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>All but the subject</source>
        <translation>Tout sauf le sujet</translation>
    </message>
    <message>
        <source>Stop selecting</source>
        <translation>Arrêter la sélection</translation>
    </message>
    <message>
        <source>Add a tool</source>
        <translation>Ajouter un outil</translation>
    </message>
    <message>
        <source>Any other tool, for this mask</source>
        <translation>Tout autre outil, pour ce masque</translation>
    </message>
    <message>
        <source>Choose a mask here, or by its pin on the photo</source>
        <translation>Choisissez un masque ici, ou par son repère sur la photo</translation>
    </message>
    <message>
        <source>Select a part of the photo, and then change it</source>
        <translation>Sélectionnez une partie de la photo, puis modifiez-la</translation>
    </message>
</context>
<context>
    <name>calotype::MergeCommands</name>
    <message>
        <source>Progress of the merge</source>
        <translation>Progression de la fusion</translation>
    </message>
    <message>
        <source>Cancel the merge</source>
        <translation>Annuler la fusion</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Fusion en cours…</translation>
    </message>
    <message>
        <source>The merge will not be finished if you quit now.</source>
        <translation>La fusion ne sera pas terminée si vous quittez maintenant.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>The photos were not merged: %1.</source>
        <translation>Les photos n’ont pas été fusionnées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Merged into %1</source>
        <translation>Fusionnées dans %1</translation>
    </message>
</context>
<context>
    <name>calotype::MixerControl</name>
    <message>
        <source>Drag up or down on the picture to change the colours that are under the pointer. Escape ends</source>
        <translation>Faites glisser vers le haut ou le bas sur l’image pour modifier les couleurs sous le pointeur. Échap termine</translation>
    </message>
    <message>
        <source>No colour here</source>
        <translation>Aucune couleur ici</translation>
    </message>
</context>
<context>
    <name>calotype::ModePanel</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Back to Edit (Enter or Escape)</source>
        <translation>Revenir à Retoucher (Entrée ou Échap)</translation>
    </message>
</context>
<context>
    <name>calotype::ModelDialog</name>
    <message>
        <source>Selection model</source>
        <translation>Modèle de sélection</translation>
    </message>
    <message>
        <source>This build of Calotype has no ONNX Runtime, so it can select only skies. For subjects and objects, build it with ./run where micromamba is installed.</source>
        <translation>Cette version de Calotype n’a pas ONNX Runtime et ne peut sélectionner que les ciels. Pour les sujets et les objets, compilez-la avec ./run là où micromamba est installé.</translation>
    </message>
    <message>
        <source>Selecting subjects and objects needs a model.</source>
        <translation>Sélectionner des sujets et des objets demande un modèle.</translation>
    </message>
    <message>
        <source>Skies are selected much better with a model.</source>
        <translation>Les ciels sont bien mieux sélectionnés avec un modèle.</translation>
    </message>
    <message>
        <source>It is downloaded once, and runs on this computer: no photo leaves it.

%1
Size: %2
Licence: %3
From: %4</source>
        <translation>Il est téléchargé une fois et s’exécute sur cet ordinateur : aucune photo n’en sort.

%1
Taille : %2
Licence : %3
Source : %4</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>S’en passer</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Downloading %1 (%2)</source>
        <translation>Téléchargement de %1 (%2)</translation>
    </message>
    <message>
        <source>The download failed: %1</source>
        <translation>Le téléchargement a échoué : %1</translation>
    </message>
    <message>
        <source>The folder that has the model</source>
        <translation>Le dossier qui contient le modèle</translation>
    </message>
    <message>
        <source>The model is not in %1.</source>
        <translation>Le modèle n’est pas dans %1.</translation>
    </message>
</context>
<context>
    <name>calotype::MoveCommands</name>
    <message>
        <source>Move to a folder</source>
        <translation>Déplacer vers un dossier</translation>
    </message>
    <message>
        <source>No file manager was found to show %1</source>
        <translation>Aucun gestionnaire de fichiers n’a été trouvé pour afficher %1</translation>
    </message>
    <message>
        <source>Moving photos…</source>
        <translation>Déplacement des photos…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Nothing was moved</source>
        <translation>Rien n’a été déplacé</translation>
    </message>
</context>
<context>
    <name>calotype::Navigator</name>
    <message>
        <source>Navigator</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Click or drag to look closely at a part of the photo</source>
        <translation>Cliquez ou faites glisser pour voir de près une partie de la photo</translation>
    </message>
</context>
<context>
    <name>calotype::NoticeBar</name>
    <message>
        <source>Show all in full</source>
        <translation>Tout afficher en entier</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>calotype::OperatorList</name>
    <message>
        <source>Groups of tools</source>
        <translation>Groupes d’outils</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>No tool or command matches</source>
        <translation>Aucun outil ni commande ne correspond</translation>
    </message>
    <message>
        <source>Find a tool or a command</source>
        <translation>Rechercher un outil ou une commande</translation>
    </message>
    <message>
        <source>End the search (Escape)</source>
        <translation>Terminer la recherche (Échap)</translation>
    </message>
    <message>
        <source>Find a tool</source>
        <translation>Rechercher un outil</translation>
    </message>
</context>
<context>
    <name>calotype::OperatorPanel</name>
    <message>
        <source>Reset %1</source>
        <translation>Réinitialiser «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Add another %1</source>
        <translation>Ajouter un autre outil «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 on</source>
        <translation>Activer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Switch %1 on or off</source>
        <translation>Activer ou désactiver «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Add another %1, which a mask can limit to a part of the picture</source>
        <translation>Ajouter un autre outil «&#xa0;%1&#xa0;», qu’un masque peut limiter à une partie de l’image</translation>
    </message>
</context>
<context>
    <name>calotype::OptionBox</name>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (inconnu)</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
</context>
<context>
    <name>calotype::PartRow</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Soustraire</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Intersection</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>A gradient. Drag from full effect to none</source>
        <translation>Un dégradé. Faites glisser de l’effet maximal à l’effet nul</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Radial</translation>
    </message>
    <message>
        <source>An ellipse. Drag from its centre; Shift keeps its shape</source>
        <translation>Une ellipse. Faites glisser depuis son centre&#xa0;; Maj conserve sa forme</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Paint on the picture. Shift erases, and Ctrl pans</source>
        <translation>Peignez sur l’image. Maj efface, Ctrl déplace la vue</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>Luminance</translation>
    </message>
    <message>
        <source>A range of tones. Click one in the picture</source>
        <translation>Une plage de tons. Cliquez sur l’un d’eux dans l’image</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>A range of colours. Click one in the picture</source>
        <translation>Une plage de couleurs. Cliquez sur l’une d’elles dans l’image</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>The sky, also between twigs</source>
        <translation>Le ciel, même entre les brindilles</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>The main person, animal or thing</source>
        <translation>La personne, l’animal ou la chose principale</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Click a thing. More clicks add to it, and with Shift take away</source>
        <translation>Cliquez sur une chose. D’autres clics y ajoutent, et avec Maj en retirent</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Masque</translation>
    </message>
    <message>
        <source>Another mask, which this one follows</source>
        <translation>Un autre masque, que celui-ci suit</translation>
    </message>
    <message>
        <source>Copy of a mask</source>
        <translation>Copie d’un masque</translation>
    </message>
    <message>
        <source>What was another mask, until that was deleted</source>
        <translation>Ce qu’était un autre masque, avant sa suppression</translation>
    </message>
    <message>
        <source>Select it again, as the photo is now</source>
        <translation>Sélectionner de nouveau, sur la photo telle qu’elle est</translation>
    </message>
    <message>
        <source>Invert this part</source>
        <translation>Inverser cet élément</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Supprimer cet élément</translation>
    </message>
    <message>
        <source>How it combines with the parts above</source>
        <translation>Sa combinaison avec les éléments au-dessus</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>A grey picture that is stored with the edit</source>
        <translation>Une image en gris enregistrée avec la retouche</translation>
    </message>
</context>
<context>
    <name>calotype::PathForm</name>
    <message>
        <source>Choose the folder</source>
        <translation>Choisir le dossier</translation>
    </message>
</context>
<context>
    <name>calotype::PendingSelection</name>
    <message>
        <source>No sky was found in this photo</source>
        <translation>Aucun ciel n’a été trouvé dans cette photo</translation>
    </message>
    <message>
        <source>Nothing was found to select</source>
        <translation>Rien à sélectionner n’a été trouvé</translation>
    </message>
    <message>
        <source>It could not be selected: %1</source>
        <translation>La sélection a échoué : %1</translation>
    </message>
    <message>
        <source>Click the thing that you want to select</source>
        <translation>Cliquez sur ce que vous voulez sélectionner</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>Sélection…</translation>
    </message>
</context>
<context>
    <name>calotype::PhotoFilterModel</name>
    <message>
        <source>Paired with %1</source>
        <translation>Associée à %1</translation>
    </message>
    <message numerus="yes">
        <source>In a stack of %n photo(s)</source>
        <translation>
            <numerusform>Dans une pile de %n photo</numerusform>
            <numerusform>Dans une pile de %n photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::PhotoMover</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) renamed</source>
        <translation>
            <numerusform>%n photo renommée</numerusform>
            <numerusform>%n photos renommées</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to a folder</source>
        <translation>Déplacer vers un dossier</translation>
    </message>
    <message>
        <source>“%1” is now “%2”, as its name was taken there</source>
        <translation>«&#xa0;%1&#xa0;» s’appelle maintenant «&#xa0;%2&#xa0;», car son nom y était déjà pris</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n photo(s) to “%1”</source>
        <translation>
            <numerusform>%n photo déplacée vers «&#xa0;%1&#xa0;»</numerusform>
            <numerusform>%n photos déplacées vers «&#xa0;%1&#xa0;»</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was moved</source>
        <translation>Rien n’a été déplacé</translation>
    </message>
</context>
<context>
    <name>calotype::PhotoView</name>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Filmstrip</source>
        <translation>Bandeau</translation>
    </message>
    <message>
        <source>There are no photos in this folder.</source>
        <translation>Ce dossier ne contient aucune photo.</translation>
    </message>
    <message>
        <source>Looking through the photos…</source>
        <translation>Examen des photos…</translation>
    </message>
    <message>
        <source>No photo matches the filter.</source>
        <translation>Aucune photo ne correspond au filtre.</translation>
    </message>
</context>
<context>
    <name>calotype::PreferencesDialog</name>
    <message>
        <source>%L1 GB</source>
        <translation>%L1 Go</translation>
    </message>
    <message>
        <source>%L1 MB</source>
        <translation>%L1 Mo</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Numbers and dates keep to the system&apos;s format.</source>
        <translation>Les nombres et les dates gardent le format du système.</translation>
    </message>
    <message>
        <source>Screen &amp;profile</source>
        <translation>Profil d’é&amp;cran</translation>
    </message>
    <message>
        <source>The screen&apos;s own</source>
        <translation>Celui de l’écran</translation>
    </message>
    <message>
        <source>It changes how photos look here, and never what is exported.</source>
        <translation>Il change l’aspect des photos ici, jamais ce qui est exporté.</translation>
    </message>
    <message>
        <source>Left to the desktop</source>
        <translation>Laissé au bureau</translation>
    </message>
    <message>
        <source>This desktop manages colour itself. Choose a profile only if it does not apply your screen&apos;s.</source>
        <translation>Ce bureau gère lui-même les couleurs. Ne choisissez un profil que s’il n’applique pas celui de votre écran.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>No device is in use.</source>
        <translation>Aucun périphérique n’est utilisé.</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Utilisé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1 (introuvable)</translation>
    </message>
    <message>
        <source>%1 on the command line overrides this choice.</source>
        <translation>%1 sur la ligne de commande l’emporte sur ce choix.</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Périphérique</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Mémoire</translation>
    </message>
    <message>
        <source>Restart Calotype for this to take effect.</source>
        <translation>Redémarrez Calotype pour appliquer ce changement.</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>Profils ICC (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
    <message>
        <source>The processor, because a driver crashed</source>
        <translation>Le processeur, car un pilote a planté</translation>
    </message>
    <message>
        <source>The most device memory for the view, thumbnails and exports together.</source>
        <translation>La mémoire maximale du périphérique pour la vue, les vignettes et les exports réunis.</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Carte graphique</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>calotype::PresetPanel</name>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>How much of the preset that you have just applied</source>
        <translation>L’intensité du préréglage que vous venez d’appliquer</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>Importer des préréglages</translation>
    </message>
    <message>
        <source>Calotype&apos;s and Lightroom&apos;s presets (*.xmp *.XMP *.lrtemplate)</source>
        <translation>Préréglages de Calotype et de Lightroom (*.xmp *.XMP *.lrtemplate)</translation>
    </message>
    <message>
        <source>Apply on top of other presets</source>
        <translation>Cumuler avec les autres préréglages</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Default for raws from %1</source>
        <translation>Par défaut pour les raw de %1</translation>
    </message>
    <message>
        <source>Default for finished pictures from %1</source>
        <translation>Par défaut pour les images finies de %1</translation>
    </message>
    <message>
        <source>This camera has no default preset</source>
        <translation>Cet appareil n’a pas de préréglage par défaut</translation>
    </message>
    <message>
        <source>This camera&apos;s photos that have no edit now start from “%1”</source>
        <translation>Les photos non retouchées de cet appareil partent désormais de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Takes off what presets have set, and keeps your own changes</source>
        <translation>Retire l’effet des préréglages et garde vos propres modifications</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Vos préréglages</translation>
    </message>
    <message>
        <source>There is a preset called “%1” already.</source>
        <translation>Un préréglage nommé «&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Saved the preset “%1”</source>
        <translation>Préréglage «&#xa0;%1&#xa0;» enregistré</translation>
    </message>
    <message>
        <source>Rename the preset</source>
        <translation>Renommer le préréglage</translation>
    </message>
    <message>
        <source>Delete the preset “%1”? Photos keep their settings.</source>
        <translation>Supprimer le préréglage «&#xa0;%1&#xa0;»&#xa0;? Les photos gardent leurs réglages.</translation>
    </message>
    <message>
        <source>Presets and sidecars (*.xmp)</source>
        <translation>Préréglages et fichiers XMP (*.xmp)</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) imported</source>
        <translation>
            <numerusform>%n préréglage importé</numerusform>
            <numerusform>%n préréglages importés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be imported. %1</source>
        <translation>
            <numerusform>%n fichier n’a pas pu être importé. %1</numerusform>
            <numerusform>%n fichiers n’ont pas pu être importés. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the preset</source>
        <translation>Exporter le préréglage</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Export de %1 terminé</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no preset</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>There is a file called “%1” already.</source>
        <translation>Un fichier nommé «&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
</context>
<context>
    <name>calotype::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>calotype::PrintDialog</name>
    <message>
        <source>%1, a contact sheet</source>
        <translation>%1, une planche-contact</translation>
    </message>
    <message>
        <source>Left to the printer (sRGB)</source>
        <translation>Laissé à l’imprimante (sRGB)</translation>
    </message>
    <message>
        <source>%1 ppi</source>
        <translation>%1 ppp</translation>
    </message>
    <message>
        <source>On every side, in mm, cm or in</source>
        <translation>De chaque côté, en mm, cm ou in</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Print photos</source>
        <translation>Imprimer des photos</translation>
    </message>
    <message>
        <source>Progress of the print</source>
        <translation>Progression de l’impression</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>Profils ICC (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation>&amp;Orientation</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Marge</translation>
    </message>
    <message>
        <source>Photos on a pa&amp;ge</source>
        <translation>Photos par pa&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Captions</source>
        <translation>&amp;Légendes</translation>
    </message>
    <message>
        <source>Printer&apos;s pro&amp;file</source>
        <translation>Pro&amp;fil d’imprimante</translation>
    </message>
    <message>
        <source>Rendering &amp;intent</source>
        <translation>Mode de ren&amp;du</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Résolution</translation>
    </message>
    <message>
        <source>Turn off the printer&apos;s own colour management, or the colours are converted twice.</source>
        <translation>Désactivez la gestion des couleurs de l’imprimante, sinon les couleurs sont converties deux fois.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Envoyé à l’imprimante</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf, and it cannot be a link.</source>
        <translation>Le nom du fichier doit finir par .pdf, et ce ne peut pas être un lien.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be printed. %1</source>
        <translation>
            <numerusform>%n photo n’a pas pu être imprimée. %1</numerusform>
            <numerusform>%n photos n’ont pas pu être imprimées. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ProofBar</name>
    <message>
        <source>Relative</source>
        <translation>Relatif</translation>
    </message>
    <message>
        <source>Perceptual</source>
        <translation>Perceptif</translation>
    </message>
    <message>
        <source>Proof profile</source>
        <translation>Profil d’épreuvage</translation>
    </message>
    <message>
        <source>A colour space, or the profile of a printer and its paper</source>
        <translation>Un espace colorimétrique, ou le profil d’une imprimante et de son papier</translation>
    </message>
    <message>
        <source>Rendering intent</source>
        <translation>Mode de rendu</translation>
    </message>
    <message>
        <source>Relative keeps the colours that can be printed. Perceptual moves all, to keep them apart</source>
        <translation>Relatif conserve les couleurs imprimables. Perceptif les décale toutes pour qu’elles restent distinctes</translation>
    </message>
    <message>
        <source>Paper white</source>
        <translation>Blanc papier</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>Profils ICC (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
    <message>
        <source>There is no proof: %1</source>
        <translation>Épreuvage impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Shows the paper&apos;s own white and the ink&apos;s own black</source>
        <translation>Montre le vrai blanc du papier et le vrai noir de l’encre</translation>
    </message>
</context>
<context>
    <name>calotype::QuitHandler</name>
    <message>
        <source>Calotype was ended before it had finished. %1</source>
        <translation>Calotype a été arrêté avant d’avoir terminé. %1</translation>
    </message>
    <message numerus="yes">
        <source>Settings have yet to be put on %n photo(s).</source>
        <translation>
            <numerusform>Les réglages restent à appliquer à %n photo.</numerusform>
            <numerusform>Les réglages restent à appliquer à %n photos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Quitter sans enregistrer</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Do not quit</source>
        <translation>Ne pas quitter</translation>
    </message>
    <message numerus="yes">
        <source>Calotype will quit when it has saved %Ln more photo(s).</source>
        <translation>
            <numerusform>Calotype quittera après avoir enregistré encore %Ln photo.</numerusform>
            <numerusform>Calotype quittera après avoir enregistré encore %Ln photos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>saving %n photo(s) before quitting</source>
        <translation>
            <numerusform>enregistrement de %n photo avant de quitter</numerusform>
            <numerusform>enregistrement de %n photos avant de quitter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settings were not put on %n photo(s).</source>
        <translation>
            <numerusform>Les réglages n’ont pas été appliqués à %n photo.</numerusform>
            <numerusform>Les réglages n’ont pas été appliqués à %n photos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::RatioPicker</name>
    <message>
        <source>Ratio</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Custom ratio</source>
        <translation>Format personnalisé</translation>
    </message>
    <message>
        <source>Such as 11:14</source>
        <translation>Par exemple 11:14</translation>
    </message>
    <message>
        <source>Swap landscape and portrait</source>
        <translation>Permuter paysage et portrait</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personnalisé…</translation>
    </message>
</context>
<context>
    <name>calotype::RecentFolders</name>
    <message>
        <source>&amp;Clear this list</source>
        <translation>&amp;Vider cette liste</translation>
    </message>
</context>
<context>
    <name>calotype::RemovePanel</name>
    <message>
        <source>Remove</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Builds on what is around the stroke</source>
        <translation>S’appuie sur ce qui entoure le trait</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Copies one place, and matches it to its new surroundings</source>
        <translation>Copie un endroit et l’accorde à son nouvel entourage</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Cloner</translation>
    </message>
    <message>
        <source>Copies one place as it is</source>
        <translation>Copie un endroit tel quel</translation>
    </message>
    <message>
        <source>Brush over a thing to remove it. Hold Ctrl to move the picture</source>
        <translation>Peignez sur une chose pour l’effacer. Maintenez Ctrl pour déplacer l’image</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Douceur</translation>
    </message>
    <message>
        <source>How gradually the copy fades out</source>
        <translation>La progressivité du fondu de la copie</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>How much of the copy shows</source>
        <translation>À quel point la copie est visible</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Essayer un autre</translation>
    </message>
    <message>
        <source>Finds another fill or source for the selected stroke, or else the last</source>
        <translation>Cherche un autre remplissage ou une autre source pour le trait sélectionné, sinon pour le dernier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete the selected stroke (Delete)</source>
        <translation>Supprimer le trait sélectionné (Suppr)</translation>
    </message>
    <message>
        <source>Sensor dust</source>
        <translation>Poussières du capteur</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>No dust was found</source>
        <translation>Aucune poussière trouvée</translation>
    </message>
    <message>
        <source>Specks healed: %1</source>
        <translation>Poussières corrigées : %1</translation>
    </message>
</context>
<context>
    <name>calotype::RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>Old name</source>
        <translation>Ancien nom</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>&amp;Nom du fichier</translation>
    </message>
    <message>
        <source>&amp;First number</source>
        <translation>&amp;Premier numéro</translation>
    </message>
    <message>
        <source>Where a name is taken, a number is added to it.</source>
        <translation>Si un nom est déjà pris, un numéro lui est ajouté.</translation>
    </message>
</context>
<context>
    <name>calotype::RenderingChooser</name>
    <message>
        <source>Rendering</source>
        <translation>Rendu des tons</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Réinitialiser «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>How the light of the scene becomes the tones of the picture</source>
        <translation>Comment la lumière de la scène devient les tons de l’image</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Leaves the tones as they are. A JPEG has been rendered already</source>
        <translation>Laisse les tons tels quels. Un JPEG a déjà son rendu</translation>
    </message>
    <message>
        <source>Rendering: off</source>
        <translation>Rendu des tons : désactivé</translation>
    </message>
    <message>
        <source>Rendering: reset</source>
        <translation>Rendu des tons : réinitialisé</translation>
    </message>
</context>
<context>
    <name>calotype::RetouchQueue</name>
    <message>
        <source>This tool was set by a newer version of Calotype. Reset it to use it here</source>
        <translation>Cet outil a été réglé par une version plus récente de Calotype. Réinitialisez-le pour l’utiliser ici</translation>
    </message>
    <message>
        <source>Nothing was removed: %1</source>
        <translation>Rien n’a été effacé : %1</translation>
    </message>
</context>
<context>
    <name>calotype::SaveStatus</name>
    <message>
        <source>Progress of saving</source>
        <translation>Progression de l’enregistrement</translation>
    </message>
    <message>
        <source>Try to save now</source>
        <translation>Essayer d’enregistrer maintenant</translation>
    </message>
    <message>
        <source>Saving: %L1 of %L2</source>
        <translation>Enregistrement&#xa0;: %L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln not saved</source>
        <comment>photos</comment>
        <translation>
            <numerusform>%Ln non enregistrée</numerusform>
            <numerusform>%Ln non enregistrées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop waiting for %n missing photo(s)</source>
        <translation>
            <numerusform>Ne plus attendre %n photo manquante</numerusform>
            <numerusform>Ne plus attendre %n photos manquantes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the photo is missing, or has been replaced</source>
        <translation>%1&#xa0;: la photo est absente ou a été remplacée</translation>
    </message>
    <message>
        <source>Changes to these photos are written to their sidecars as soon as that is possible.</source>
        <translation>Les modifications de ces photos seront écrites dans leurs fichiers XMP dès que possible.</translation>
    </message>
</context>
<context>
    <name>calotype::Scopes</name>
    <message>
        <source>The pixel under the pointer, in sRGB</source>
        <translation>Le pixel sous le pointeur, en sRGB</translation>
    </message>
    <message>
        <source>R %1   G %2   B %3</source>
        <extracomment>Red, green and blue.</extracomment>
        <translation>R %1   V %2   B %3</translation>
    </message>
</context>
<context>
    <name>calotype::ScreenColour</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Colours are shown as sRGB, because the screen&apos;s profile cannot be used: %1</source>
        <translation>Les couleurs sont affichées en sRGB, car le profil de l’écran est inutilisable&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>calotype::SearchBar</name>
    <message>
        <source>Filter by date</source>
        <translation>Filtrer par date</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Toute date</translation>
    </message>
    <message>
        <source>Between two days</source>
        <translation>Entre deux jours</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>Filter by camera</source>
        <translation>Filtrer par appareil</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Tout appareil</translation>
    </message>
    <message>
        <source>Filter by lens</source>
        <translation>Filtrer par objectif</translation>
    </message>
    <message>
        <source>Any lens</source>
        <translation>Tout objectif</translation>
    </message>
    <message>
        <source>Filter by file type</source>
        <translation>Filtrer par type de fichier</translation>
    </message>
    <message>
        <source>Any file type</source>
        <translation>Tout type de fichier</translation>
    </message>
    <message>
        <source>Save search…</source>
        <translation>Enregistrer la recherche…</translation>
    </message>
</context>
<context>
    <name>calotype::SelectionCommands</name>
    <message>
        <source>Matching the exposure of %1</source>
        <translation>Alignement de l’exposition sur %1</translation>
    </message>
</context>
<context>
    <name>calotype::SettingRows</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>The diameter, as a share of the photo&apos;s long edge. The keys [ and ] change it too</source>
        <translation>Le diamètre, par rapport au bord long de la photo. Les touches [ et ] le modifient aussi</translation>
    </message>
</context>
<context>
    <name>calotype::SettingsCommands</name>
    <message>
        <source>Changing photos: %L1 of %L2</source>
        <translation>Modification des photos&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Copied the settings of %1</source>
        <translation>Réglages de %1 copiés</translation>
    </message>
    <message>
        <source>Nothing was copied: %1 has no change that is ticked for copying</source>
        <translation>Rien n’a été copié&#xa0;: %1 n’a aucune modification cochée pour la copie</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be changed. %1</source>
        <translation>
            <numerusform>%n photo n’a pas pu être modifiée. %1</numerusform>
            <numerusform>%n photos n’ont pas pu être modifiées. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing had to be changed</source>
        <translation>Il n’y avait rien à modifier</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) changed</source>
        <translation>
            <numerusform>%n photo modifiée</numerusform>
            <numerusform>%n photos modifiées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::SettingsPicker</name>
    <message>
        <source>Delete these settings</source>
        <translation>Supprimer ces réglages</translation>
    </message>
    <message>
        <source>Saved settings</source>
        <translation>Réglages enregistrés</translation>
    </message>
    <message>
        <source>Save these settings under a name</source>
        <translation>Enregistrer ces réglages sous un nom</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Save export settings</source>
        <translation>Enregistrer les réglages d’export</translation>
    </message>
    <message>
        <source>There are already settings named “%1”.</source>
        <translation>Des réglages nommés «&#xa0;%1&#xa0;» existent déjà.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Delete the settings “%1”?</source>
        <translation>Supprimer les réglages «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>calotype::ShiftTimeDialog</name>
    <message>
        <source>Shift the capture time</source>
        <translation>Décaler l’heure de capture</translation>
    </message>
    <message>
        <source>Shift by</source>
        <translation>Décaler de</translation>
    </message>
    <message>
        <source>Such as +01:30, -00:00:20 or +2d 06:00</source>
        <translation>Par exemple +01:30, -00:00:20 ou +2d 06:00</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Change the time</source>
        <translation>Changer l’heure</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Prise de vue</translation>
    </message>
    <message>
        <source>Or set %1 to</source>
        <translation>Ou régler %1 sur</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n photo(s)</source>
        <translation>
            <numerusform>%1 sur %n photo</numerusform>
            <numerusform>%1 sur %n photos</numerusform>
        </translation>
    </message>
    <message>
        <source>The photos&apos; times are still being read…</source>
        <translation>Lecture des heures des photos en cours…</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) with no capture time will be left out.</source>
        <translation>
            <numerusform>%n photo sans heure de capture sera ignorée.</numerusform>
            <numerusform>%n photos sans heure de capture seront ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new time goes into sidecars and exports. Originals are not changed.</source>
        <translation>La nouvelle heure va dans les fichiers XMP et les exports. Les originaux ne changent pas.</translation>
    </message>
</context>
<context>
    <name>calotype::ShootBar</name>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln still to read</source>
        <translation>
            <numerusform>encore %Ln à lire</numerusform>
            <numerusform>encore %Ln à lire</numerusform>
        </translation>
    </message>
    <message>
        <source>still looking</source>
        <translation>recherche en cours</translation>
    </message>
    <message numerus="yes">
        <source>%Ln filtered out</source>
        <translation>
            <numerusform>%Ln masquée</numerusform>
            <numerusform>%Ln masquées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 selected</source>
        <translation>
            <numerusform>%Ln sur %L1 sélectionnée</numerusform>
            <numerusform>%Ln sur %L1 sélectionnées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>A field, slider or list that has the focus keeps the keys that it needs.</source>
        <translation>Les champs, curseurs et listes qui ont le focus gardent les touches dont ils ont besoin.</translation>
    </message>
</context>
<context>
    <name>calotype::SideBySide</name>
    <message>
        <source>Comparing the first six of the selected photos</source>
        <translation>Comparaison des six premières photos sélectionnées</translation>
    </message>
    <message>
        <source>Photo %1 of %2</source>
        <translation>Photo %1 sur %2</translation>
    </message>
</context>
<context>
    <name>calotype::SidePane</name>
    <message>
        <source>Drop from the comparison (Backspace)</source>
        <translation>Retirer de la comparaison (Retour arrière)</translation>
    </message>
</context>
<context>
    <name>calotype::SnapshotPanel</name>
    <message>
        <source>Snapshots</source>
        <translation>Instantanés</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Snapshot %L1</source>
        <translation>Instantané %L1</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Créer un instantané</translation>
    </message>
    <message>
        <source>Rename the snapshot</source>
        <translation>Renommer l’instantané</translation>
    </message>
    <message>
        <source>Delete snapshot</source>
        <translation>Supprimer l’instantané</translation>
    </message>
</context>
<context>
    <name>calotype::StockPlot</name>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>+5 EV</source>
        <translation>+5 IL</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>650 nm</source>
        <translation>650 nm</translation>
    </message>
    <message>
        <source>The film&apos;s density curves and sensitivities</source>
        <translation>Les courbes de densité et les sensibilités du film</translation>
    </message>
    <message>
        <source>Each layer&apos;s density by exposure from middle grey, and its sensitivity by wavelength</source>
        <translation>La densité de chaque couche selon l’exposition par rapport au gris moyen, et sa sensibilité selon la longueur d’onde</translation>
    </message>
    <message>
        <source>This film is not available</source>
        <translation>Ce film n’est pas disponible</translation>
    </message>
</context>
<context>
    <name>calotype::TabStrip</name>
    <message>
        <source>%1, changed</source>
        <translation>%1, modifié</translation>
    </message>
</context>
<context>
    <name>calotype::TargetTool</name>
    <message>
        <source>Drag on the picture</source>
        <translation>Faire glisser sur l’image</translation>
    </message>
</context>
<context>
    <name>calotype::Text</name>
    <message>
        <source>There is no device &apos;%1&apos;; this computer has %2</source>
        <translation>Le périphérique «&#xa0;%1&#xa0;» n’existe pas&#xa0;; cet ordinateur dispose de %2</translation>
    </message>
    <message>
        <source>%1 could not build the kernels of %2: %3</source>
        <translation>%1 n’a pas pu compiler les noyaux de %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>A non-destructive raw photo editor.</source>
        <translation>Un éditeur non destructif de photos raw.</translation>
    </message>
    <message>
        <source>A photo, or a folder of photos.</source>
        <translation>Une photo ou un dossier de photos.</translation>
    </message>
    <message>
        <source>The OpenCL device to render on.</source>
        <translation>Le périphérique OpenCL à utiliser pour le rendu.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>these primaries do not make a colour space</source>
        <translation>ces primaires ne forment pas un espace colorimétrique</translation>
    </message>
    <message>
        <source>the colour profile is damaged</source>
        <translation>le profil de couleur est endommagé</translation>
    </message>
    <message>
        <source>the colour profile cannot be used for output</source>
        <translation>le profil de couleur est inutilisable en sortie</translation>
    </message>
    <message>
        <source>a colour profile may have at most %1 MB</source>
        <translation>un profil de couleur ne peut pas dépasser %1 Mo</translation>
    </message>
    <message>
        <source>%1: no such colour profile or ICC file; the nearest names are %2</source>
        <translation>%1&#xa0;: aucun profil de couleur ni fichier ICC de ce nom&#xa0;; les noms les plus proches sont %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>not an ICC colour profile</source>
        <translation>ce n’est pas un profil de couleur ICC</translation>
    </message>
    <message>
        <source>not a profile for grey, RGB, CMYK or Lab pictures</source>
        <translation>ce n’est pas un profil pour images en gris, RVB, CMJN ou Lab</translation>
    </message>
    <message>
        <source>sRGB</source>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Display P3</source>
        <translation>Display P3</translation>
    </message>
    <message>
        <source>Adobe RGB (1998) compatible</source>
        <translation>Compatible Adobe RGB (1998)</translation>
    </message>
    <message>
        <source>ProPhoto RGB</source>
        <translation>ProPhoto RGB</translation>
    </message>
    <message>
        <source>Linear sRGB</source>
        <translation>sRGB linéaire</translation>
    </message>
    <message>
        <source>Linear Rec. 2020</source>
        <translation>Rec. 2020 linéaire</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>OpenCL failed with error %1 in %2</source>
        <translation>OpenCL a échoué avec l’erreur %1 dans %2</translation>
    </message>
    <message>
        <source>This edit needs more than the %1 MB of device memory allowed</source>
        <translation>Cette retouche nécessite plus que les %1 Mo de mémoire autorisés sur le périphérique</translation>
    </message>
    <message>
        <source>The kernel file %1 is missing</source>
        <translation>Le fichier de noyau %1 est manquant</translation>
    </message>
    <message>
        <source>%1 has too little local memory for %2</source>
        <translation>%1 n’a pas assez de mémoire locale pour %2</translation>
    </message>
    <message>
        <source>That is overexposed: pick a darker grey</source>
        <translation>Cette zone est surexposée&#xa0;: choisissez un gris plus sombre</translation>
    </message>
    <message>
        <source>That is outside the picture</source>
        <translation>Cette zone est hors de l’image</translation>
    </message>
    <message>
        <source>That is too dark: pick a lighter grey</source>
        <translation>Cette zone est trop sombre&#xa0;: choisissez un gris plus clair</translation>
    </message>
    <message>
        <source>%1: this profile is for another kind of colour than the photo&apos;s</source>
        <translation>%1&#xa0;: ce profil est fait pour un autre modèle de couleur que celui de la photo</translation>
    </message>
    <message>
        <source>instance</source>
        <translation>instance</translation>
    </message>
    <message>
        <source>an edit can have only one %1</source>
        <translation>une retouche ne peut avoir qu’une instance de %1</translation>
    </message>
    <message>
        <source>%1 has no parameter &apos;%2&apos;; the nearest are %3</source>
        <translation>%1 n’a pas de paramètre «&#xa0;%2&#xa0;»&#xa0;; les plus proches sont %3</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;; the nearest are %2</source>
        <translation>nom «&#xa0;%1&#xa0;» inconnu&#xa0;; les plus proches sont %2</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;</source>
        <translation>le fichier «&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor one of %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un fichier ni l’une de ces valeurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form OPERATOR.PARAMETER=VALUE</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme OPÉRATEUR.PARAMÈTRE=VALEUR</translation>
    </message>
    <message>
        <source>unknown operator &apos;%1&apos;; the nearest are %2</source>
        <translation>opérateur «&#xa0;%1&#xa0;» inconnu&#xa0;; les plus proches sont %2</translation>
    </message>
    <message>
        <source>Mask %1: hidden</source>
        <translation>Masque %1 : caché</translation>
    </message>
    <message>
        <source>Mask %1: shown</source>
        <translation>Masque %1 : affiché</translation>
    </message>
    <message>
        <source>Mask %1: amount %2%</source>
        <translation>Masque %1 : intensité %2 %</translation>
    </message>
    <message>
        <source>Mask %1: part added</source>
        <translation>Masque %1 : partie ajoutée</translation>
    </message>
    <message>
        <source>Mask %1: part removed</source>
        <translation>Masque %1 : partie retirée</translation>
    </message>
    <message>
        <source>Mask %1: inverted</source>
        <translation>Masque %1 : inversé</translation>
    </message>
    <message>
        <source>Mask %1: changed</source>
        <translation>Masque %1 : modifié</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1&#xa0;: désactivé</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1&#xa0;: activé</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1&#xa0;: %2 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>il manque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a simple value</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur simple</translation>
    </message>
    <message>
        <source>it is in format %1, which needs a newer Calotype</source>
        <translation>le format %1 nécessite une version plus récente de Calotype</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number from %2 to %3</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier compris entre %2 et %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number from %2 to %3</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre compris entre %2 et %3</translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 est hors de la plage de %2 à %3</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>IL</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>µm</source>
        <translation>µm</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>on</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither true nor false</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni true ni false</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une de ces valeurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a preset; the nearest are %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un fichier ni un préréglage&#xa0;; les plus proches sont %2</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MB</source>
        <translation>le fichier dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ce n’est pas un fichier</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>le fichier est en lecture seule</translation>
    </message>
    <message>
        <source>%1: a preset cannot hold a LUT of over %2 MB</source>
        <translation>%1&#xa0;: un préréglage ne peut pas contenir une LUT de plus de %2 Mo</translation>
    </message>
    <message>
        <source>%1: cannot read the edit</source>
        <translation>%1&#xa0;: impossible de lire la retouche</translation>
    </message>
    <message>
        <source>%1: there is no Calotype edit in this file</source>
        <translation>%1&#xa0;: ce fichier ne contient aucune retouche Calotype</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1&#xa0;: ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>%1: cannot save the edit</source>
        <translation>%1&#xa0;: impossible d’enregistrer la retouche</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Les éléments sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>A document type declaration is not allowed.</source>
        <translation>Une déclaration de type de document n’est pas autorisée.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>a value has a control character, which XML cannot hold</source>
        <translation>une valeur contient un caractère de contrôle, que XML n’admet pas</translation>
    </message>
    <message>
        <source>it is XML, but not XMP</source>
        <translation>c’est du XML, mais pas du XMP</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is there twice</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois</translation>
    </message>
    <message>
        <source>&apos;%1&apos; did not compute its whole-image data</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas calculé ses données sur l’image entière</translation>
    </message>
    <message>
        <source>The region does not lie within the picture&apos;s %1 x %2 pixels</source>
        <translation>La zone ne tient pas dans les %1 × %2 pixels de l’image</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>%1 cannot hold a picture for HDR screens; choose JPEG, AVIF or JPEG XL</source>
        <translation>%1 ne peut pas contenir d’image pour écran HDR ; choisissez JPEG, AVIF ou JPEG XL</translation>
    </message>
    <message>
        <source>a gain map needs an RGB profile that is one curve and a matrix</source>
        <translation>une carte de gain demande un profil RVB fait d’une courbe et d’une matrice</translation>
    </message>
    <message>
        <source>It is not an HDR photo, so only what the edit takes past white is brighter on an HDR screen.</source>
        <translation>Ce n’est pas une photo HDR : sur un écran HDR, seul ce que la retouche porte au-delà du blanc est plus lumineux.</translation>
    </message>
    <message>
        <source>The output profile must be an RGB profile</source>
        <translation>Le profil de sortie doit être un profil RVB</translation>
    </message>
    <message>
        <source>There is not enough memory to render this photo</source>
        <translation>La mémoire est insuffisante pour le rendu de cette photo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was set by a newer version of Calotype, and this one cannot render it</source>
        <translation>«&#xa0;%1&#xa0;» a été réglé par une version plus récente de Calotype, et celle-ci ne peut pas en faire le rendu</translation>
    </message>
    <message>
        <source>the mask &apos;%1&apos; is still to be selected on this photo</source>
        <translation>le masque « %1 » reste à sélectionner sur cette photo</translation>
    </message>
    <message>
        <source>not a supported kind of picture (camera raw, JPEG, PNG, TIFF, HEIC, AVIF, WebP, JPEG XL, OpenEXR or Radiance HDR)</source>
        <translation>ce n’est pas un type d’image pris en charge (raw, JPEG, PNG, TIFF, HEIC, AVIF, WebP, JPEG XL, OpenEXR ou Radiance HDR)</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>the %1 format is not supported; convert the file to DNG or TIFF</source>
        <translation>le format %1 n’est pas pris en charge ; convertissez le fichier en DNG ou en TIFF</translation>
    </message>
    <message>
        <source>this is a folder, not a photo</source>
        <translation>c’est un dossier, pas une photo</translation>
    </message>
    <message>
        <source>not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to open it</source>
        <translation>%1&#xa0;: la mémoire est insuffisante pour l’ouvrir</translation>
    </message>
    <message>
        <source>%1 cannot hold %2 bits a channel</source>
        <translation>%1 n’admet pas %2 bits par canal</translation>
    </message>
    <message>
        <source>%1 holds only linear light</source>
        <translation>%1 n’admet que la lumière linéaire</translation>
    </message>
    <message>
        <source>the output profile must be an RGB one</source>
        <translation>le profil de sortie doit être un profil RVB</translation>
    </message>
    <message>
        <source>%1 cannot hold this kind of HDR</source>
        <translation>%1 ne peut pas contenir ce type de HDR</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>this is the original, which is never overwritten</source>
        <translation>c’est l’original, qui n’est jamais écrasé</translation>
    </message>
    <message>
        <source>the export would need about %1 GB of memory, which is more than this computer has</source>
        <translation>l’export demanderait environ %1 Go de mémoire, plus que n’en a cet ordinateur</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>%1 needs an RGB profile that is one curve and a matrix</source>
        <translation>%1 nécessite un profil RVB fait d’une seule courbe et d’une matrice</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to write it</source>
        <translation>%1&#xa0;: la mémoire est insuffisante pour l’écrire</translation>
    </message>
    <message>
        <source>its white level is not above its black level</source>
        <translation>son niveau de blanc n’est pas supérieur à son niveau de noir</translation>
    </message>
    <message>
        <source>this OpenEXR file has no RGB or luminance channels</source>
        <translation>ce fichier OpenEXR n’a ni canaux RVB ni canal de luminance</translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported by libheif %1 (%2); for a newer libheif, build Calotype with ./run where micromamba is installed</source>
        <translation>libheif %1 ne prend pas en charge ce type de fichier HEIF (%2) ; pour un libheif plus récent, compilez Calotype avec ./run là où micromamba est installé</translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported by the installed decoders (%1); Debian and Ubuntu have libheif-plugin-libde265 for HEIC, and libheif-plugin-dav1d for AVIF</source>
        <translation>les décodeurs installés ne prennent pas en charge ce type de fichier HEIF (%1) ; Debian et Ubuntu ont libheif-plugin-libde265 pour HEIC et libheif-plugin-dav1d pour AVIF</translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported (%1)</source>
        <translation>ce type de fichier HEIF n’est pas pris en charge (%1)</translation>
    </message>
    <message>
        <source>its channels differ in size</source>
        <translation>ses canaux sont de tailles différentes</translation>
    </message>
    <message>
        <source>it is neither grey nor RGB</source>
        <translation>elle n’est ni grise ni RVB</translation>
    </message>
    <message>
        <source>12-bit, lossless and hierarchical JPEGs are not supported</source>
        <translation>les JPEG 12 bits, sans perte et hiérarchiques ne sont pas pris en charge</translation>
    </message>
    <message>
        <source>it cannot be decoded as JPEG XL</source>
        <translation>impossible de le décoder en tant que JPEG XL</translation>
    </message>
    <message>
        <source>CMYK is not supported in JPEG XL</source>
        <translation>le CMJN n’est pas pris en charge en JPEG XL</translation>
    </message>
    <message>
        <source>the picture cannot be encoded as JPEG XL</source>
        <translation>impossible d’encoder l’image en JPEG XL</translation>
    </message>
    <message>
        <source>a run is longer than its row</source>
        <translation>une plage est plus longue que sa ligne</translation>
    </message>
    <message>
        <source>a row is not as wide as the picture</source>
        <translation>une ligne n’a pas la largeur de l’image</translation>
    </message>
    <message>
        <source>only RGBE with rows from the top is supported in Radiance HDR</source>
        <translation>en Radiance HDR, seul le RGBE avec les lignes de haut en bas est pris en charge</translation>
    </message>
    <message>
        <source>convert the file with Adobe DNG Converter</source>
        <translation>convertissez le fichier avec Adobe DNG Converter</translation>
    </message>
    <message>
        <source>for a newer LibRaw, build Calotype with ./run where micromamba is installed; or convert the file with Adobe DNG Converter</source>
        <translation>pour un LibRaw plus récent, compilez Calotype avec ./run là où micromamba est installé, ou convertissez le fichier avec Adobe DNG Converter</translation>
    </message>
    <message>
        <source>%1 is not supported by LibRaw %2; %3</source>
        <translation>LibRaw %2 ne prend pas en charge %1 ; %3</translation>
    </message>
    <message>
        <source>this kind of raw is not supported</source>
        <translation>ce type de raw n’est pas pris en charge</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>le %1</translation>
    </message>
    <message>
        <source>Nikon&apos;s High Efficiency compression</source>
        <translation>la compression High Efficiency de Nikon</translation>
    </message>
    <message>
        <source>Fujifilm&apos;s lossy compression</source>
        <translation>la compression avec perte de Fujifilm</translation>
    </message>
    <message>
        <source>Canon&apos;s C-RAW from the EOS R5 on</source>
        <translation>le C-RAW de Canon à partir de l’EOS R5</translation>
    </message>
    <message>
        <source>the compression of the Panasonic %1</source>
        <translation>la compression du Panasonic %1</translation>
    </message>
    <message>
        <source>Sony&apos;s lossless compression</source>
        <translation>la compression sans perte de Sony</translation>
    </message>
    <message>
        <source>this raw&apos;s compression</source>
        <translation>la compression de ce raw</translation>
    </message>
    <message>
        <source>this DNG&apos;s kind of lossless JPEG</source>
        <translation>le type de JPEG sans perte de ce DNG</translation>
    </message>
    <message>
        <source>no palette</source>
        <translation>pas de palette</translation>
    </message>
    <message>
        <source>too few channels</source>
        <translation>trop peu de canaux</translation>
    </message>
    <message>
        <source>this kind of LogLuv TIFF is not supported</source>
        <translation>ce type de TIFF LogLuv n’est pas pris en charge</translation>
    </message>
    <message>
        <source>this TIFF&apos;s compression (%1) is not supported</source>
        <translation>la compression de ce TIFF (%1) n’est pas prise en charge</translation>
    </message>
    <message>
        <source>the file is cut off or damaged, or is a raw from a camera that is not supported</source>
        <translation>le fichier est tronqué ou endommagé, ou c’est un raw d’un appareil non pris en charge</translation>
    </message>
    <message>
        <source>this TIFF&apos;s kind of %1-bit sample is not supported</source>
        <translation>le type d’échantillon %1 bits de ce TIFF n’est pas pris en charge</translation>
    </message>
    <message>
        <source>its chunks make no WebP picture</source>
        <translation>ses blocs ne forment pas une image WebP</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>impossible de décoder ses pixels</translation>
    </message>
    <message>
        <source>the picture cannot be encoded as WebP; try a lower quality or a smaller size</source>
        <translation>impossible d’encoder l’image en WebP&#xa0;; essayez une qualité ou une taille inférieure</translation>
    </message>
    <message>
        <source>WebP holds at most %1 pixels a side</source>
        <translation>WebP admet au plus %1 pixels par côté</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>le fichier est tronqué</translation>
    </message>
    <message>
        <source>the file is damaged (%1)</source>
        <translation>le fichier est endommagé (%1)</translation>
    </message>
    <message numerus="yes">
        <source>The decoder met %n error(s), so parts of the picture may be wrong.</source>
        <translation>
            <numerusform>Le décodeur a rencontré %n erreur ; des parties de l’image peuvent être fausses.</numerusform>
            <numerusform>Le décodeur a rencontré %n erreurs ; des parties de l’image peuvent être fausses.</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is cut off: it ends in zeros, as after a copy that was interrupted</source>
        <translation>le fichier est tronqué : il finit par des zéros, comme après une copie interrompue</translation>
    </message>
    <message>
        <source>the picture has no pixels</source>
        <translation>l’image n’a aucun pixel</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Flou</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Softens the picture, or the part of it that a mask covers</source>
        <translation>Adoucit l’image, ou la partie que couvre un masque</translation>
    </message>
    <message>
        <source>Soft is a Gaussian blur. Motion is a box blur, like movement in one direction. Lens makes round highlights</source>
        <translation>Doux est un flou gaussien. Mouvement est un flou moyen, comme un déplacement dans une direction. Objectif donne des lumières rondes</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>How far light is spread each way. For a soft blur, this is its sigma</source>
        <translation>Jusqu’où la lumière s’étale de chaque côté. Pour un flou doux, c’est son sigma</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Which way light is spread</source>
        <translation>Le sens dans lequel la lumière s’étale</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontale</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Verticale</translation>
    </message>
    <message>
        <source>Gives lights that have clipped their strength back, for brighter discs</source>
        <translation>Rend leur force aux lumières écrêtées, pour des disques plus lumineux</translation>
    </message>
    <message>
        <source>Keep to the mask</source>
        <translation>Rester dans le masque</translation>
    </message>
    <message>
        <source>Takes no light from outside the mask, so that a subject does not glow</source>
        <translation>Ne prend aucune lumière hors du masque, pour que le sujet ne rayonne pas</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optique</translation>
    </message>
    <message>
        <source>Crop and remove</source>
        <translation>Recadrer et effacer</translation>
    </message>
    <message>
        <source>Stronger or weaker colours, of the same hue and lightness</source>
        <translation>Des couleurs plus ou moins vives, de même teinte et de même luminosité</translation>
    </message>
    <message>
        <source>Vibrance</source>
        <translation>Vibrance</translation>
    </message>
    <message>
        <source>Acts most on muted colours, and spares skin</source>
        <translation>Agit surtout sur les couleurs ternes et épargne la peau</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturation</translation>
    </message>
    <message>
        <source>Acts on all colours</source>
        <translation>Agit sur toutes les couleurs</translation>
    </message>
    <message>
        <source>Turns all colours round the colour wheel</source>
        <translation>Fait tourner toutes les couleurs sur le cercle chromatique</translation>
    </message>
    <message>
        <source>Colour grading</source>
        <translation>Étalonnage</translation>
    </message>
    <message>
        <source>Tints the shadows, midtones and highlights</source>
        <translation>Teinte les ombres, les tons moyens et les hautes lumières</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Counts more of the tones as shadows, or as highlights</source>
        <translation>Compte davantage de tons parmi les ombres, ou parmi les hautes lumières</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>How much tint</source>
        <translation>La force de la teinte</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Luminosité</translation>
    </message>
    <message>
        <source>Darkens or lightens these tones</source>
        <translation>Assombrit ou éclaircit ces tons</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Ombres</translation>
    </message>
    <message>
        <source>Midtones</source>
        <translation>Tons moyens</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Hautes lumières</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>The tint&apos;s colour: 0 is red, 60 yellow, 120 green and 240 blue</source>
        <translation>La couleur de la teinte&#xa0;: 0 pour rouge, 60 pour jaune, 120 pour vert et 240 pour bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Keep within</source>
        <translation>Limiter à</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Aqua</source>
        <translation>Bleu-vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Colour mixer</source>
        <translation>Mélangeur de couleurs</translation>
    </message>
    <message>
        <source>The hue, saturation and lightness of eight colours</source>
        <translation>La teinte, la saturation et la luminosité de huit couleurs</translation>
    </message>
    <message>
        <source>Turns this colour towards the one before or after it</source>
        <translation>Décale cette couleur vers la précédente ou la suivante</translation>
    </message>
    <message>
        <source>Weakens or strengthens this colour</source>
        <translation>Atténue ou renforce cette couleur</translation>
    </message>
    <message>
        <source>Darkens or lightens this colour</source>
        <translation>Assombrit ou éclaircit cette couleur</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>Greys, as through a coloured filter</source>
        <translation>Des gris, comme à travers un filtre coloré</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Lightens its own colour and darkens the opposite one</source>
        <translation>Éclaircit sa propre couleur et assombrit la complémentaire</translation>
    </message>
    <message>
        <source>How much of the filter is mixed in</source>
        <translation>À quel point le filtre agit</translation>
    </message>
    <message>
        <source>Toning</source>
        <translation>Virage</translation>
    </message>
    <message>
        <source>Tints the greys, as sepia does</source>
        <translation>Teinte les gris, comme le sépia</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>Darkens or lightens the edges of the cropped picture</source>
        <translation>Assombrit ou éclaircit les bords de l’image recadrée</translation>
    </message>
    <message>
        <source>Capture sharpening</source>
        <translation>Netteté de capture</translation>
    </message>
    <message>
        <source>Measures the blur of the lens and the sensor, and undoes it. Judge it at 100%</source>
        <translation>Mesure le flou de l&apos;objectif et du capteur et l&apos;annule. À juger à 100&#xa0;%</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>How much of the blur to undo</source>
        <translation>La part du flou à annuler</translation>
    </message>
    <message>
        <source>The size of the blur. It starts as measured, and 0 also stands for that</source>
        <translation>La taille du flou. Elle part de la valeur mesurée, que 0 désigne aussi</translation>
    </message>
    <message>
        <source>At 50 it spares what varies no more than noise. Higher spares more</source>
        <translation>À 50, épargne ce qui ne varie pas plus que le bruit. Plus haut, épargne davantage</translation>
    </message>
    <message>
        <source>Below 0 darkens, and above 0 fades to white</source>
        <translation>Assombrit en dessous de 0, fond vers le blanc au-dessus</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>How much of the middle is left clear</source>
        <translation>La part du centre laissée intacte</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>How gradually it sets in</source>
        <translation>La progressivité de l’effet</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Arrondi</translation>
    </message>
    <message>
        <source>From an oval of the picture&apos;s shape to a circle</source>
        <translation>D’un ovale aux proportions de l’image jusqu’au cercle</translation>
    </message>
    <message>
        <source>Keep highlights</source>
        <translation>Garder les lumières</translation>
    </message>
    <message>
        <source>Lets bright things shine through the darkening</source>
        <translation>Laisse les zones lumineuses percer l’assombrissement</translation>
    </message>
    <message>
        <source>Across</source>
        <extracomment>A slider that moves something to the right</extracomment>
        <translation>Position X</translation>
    </message>
    <message>
        <source>Moves the middle to the right</source>
        <translation>Déplace le centre vers la droite</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>A slider that moves something down</extracomment>
        <translation>Position Y</translation>
    </message>
    <message>
        <source>Moves the middle down</source>
        <translation>Déplace le centre vers le bas</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Produit</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Incrustation</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Obscurcir</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Éclaircir</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>Densité couleur −</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>Densité couleur +</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Lumière crue</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Lumière tamisée</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Exclusion</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>Luminosité</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Addition</translation>
    </message>
    <message>
        <source>Lays another picture over the photo: a logo, a texture, a second exposure</source>
        <translation>Pose une autre image sur la photo&#xa0;: un logo, une texture, une seconde exposition</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Pictures (*.%1)</source>
        <translation>Images (*.%1)</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>How the two pictures combine</source>
        <translation>La façon dont les deux images se combinent</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>How much of the layer shows</source>
        <translation>À quel point le calque est visible</translation>
    </message>
    <message>
        <source>Photo&apos;s opacity</source>
        <translation>Opacité de la photo</translation>
    </message>
    <message>
        <source>How much of the photo shows</source>
        <translation>À quel point la photo est visible</translation>
    </message>
    <message>
        <source>Blend in</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Perceptual matches other editors. Linear mixes as light does</source>
        <translation>Perceptif correspond aux autres éditeurs. Linéaire mélange comme la lumière</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a paper such as a4, letter or 10x15cm</source>
        <translation>« %1 » n’est pas un papier comme a4, letter ou 10x15cm</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a width such as 10mm or 0.5in</source>
        <translation>« %1 » n’est pas une largeur comme 10mm ou 0.5in</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not columns and rows, such as 4x5</source>
        <translation>« %1 » n’indique pas des colonnes et des lignes, comme 4x5</translation>
    </message>
    <message>
        <source>Portrait format</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Landscape format</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no captions</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Perceptual</source>
        <translation>Perceptif</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relatif</translation>
    </message>
    <message>
        <source>the page has no room for the photos; choose a narrower margin, or fewer on a page</source>
        <translation>la page n’a pas de place pour les photos ; choisissez une marge plus étroite ou moins de photos par page</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Default look</source>
        <translation>Rendu par défaut</translation>
    </message>
    <message>
        <source>Gives a raw or HDR layer the look that it would have on its own</source>
        <translation>Donne à un calque raw ou HDR le rendu qu’il aurait seul</translation>
    </message>
    <message>
        <source>Basic development</source>
        <translation>Développement simple</translation>
    </message>
    <message>
        <source>The layer&apos;s size at a scale of 100%</source>
        <translation>La taille du calque à l’échelle 100&#xa0;%</translation>
    </message>
    <message>
        <source>Inside the photo</source>
        <translation>Dans la photo</translation>
    </message>
    <message>
        <source>Cover the photo</source>
        <translation>Couvrir la photo</translation>
    </message>
    <message>
        <source>Pixel for pixel</source>
        <translation>Pixel pour pixel</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>The layer&apos;s size</source>
        <translation>La taille du calque</translation>
    </message>
    <message>
        <source>To the right of the centre, in the photo&apos;s width</source>
        <translation>À droite du centre, par rapport à la largeur de la photo</translation>
    </message>
    <message>
        <source>Below the centre, in the photo&apos;s height</source>
        <translation>Sous le centre, par rapport à la hauteur de la photo</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Turns the layer clockwise about its centre</source>
        <translation>Tourne le calque autour de son centre, dans le sens horaire</translation>
    </message>
    <message>
        <source>The composite layer cannot be read: %1</source>
        <translation>Impossible de lire le calque du montage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recadrage</translation>
    </message>
    <message>
        <source>Crop, straighten, turn, flip and correct perspective</source>
        <translation>Recadrer, redresser, pivoter, retourner et corriger la perspective</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Width to height: free, original, or any such as 16:9 or 5:7</source>
        <translation>Largeur sur hauteur&#xa0;: libre, original ou tout autre, comme 16:9 ou 5:7</translation>
    </message>
    <message>
        <source>Turns the picture clockwise</source>
        <translation>Tourne l’image dans le sens horaire</translation>
    </message>
    <message>
        <source>Vertical perspective</source>
        <translation>Perspective verticale</translation>
    </message>
    <message>
        <source>Widens the top, for a camera that pointed up; below zero, the bottom</source>
        <translation>Élargit le haut, pour une contre-plongée&#xa0;; en dessous de zéro, le bas</translation>
    </message>
    <message>
        <source>Horizontal perspective</source>
        <translation>Perspective horizontale</translation>
    </message>
    <message>
        <source>Enlarges the right side; below zero, the left</source>
        <translation>Agrandit le côté droit&#xa0;; en dessous de zéro, le gauche</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Cisaillement</translation>
    </message>
    <message>
        <source>Squares the corners of a wall that was seen from below and from the side</source>
        <translation>Remet d&apos;équerre les angles d&apos;un mur vu d&apos;en bas et de côté</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>The most that is kept of the picture&apos;s width</source>
        <translation>La part maximale conservée de la largeur de l’image</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>The most that is kept of the picture&apos;s height</source>
        <translation>La part maximale conservée de la hauteur de l’image</translation>
    </message>
    <message>
        <source>How far the crop&apos;s centre is right of the picture&apos;s</source>
        <translation>Le décalage du cadre vers la droite, depuis le centre de l’image</translation>
    </message>
    <message>
        <source>How far the crop&apos;s centre is below the picture&apos;s</source>
        <translation>Le décalage du cadre vers le bas, depuis le centre de l’image</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Quarts de tour</translation>
    </message>
    <message>
        <source>Clockwise, before all else</source>
        <translation>Dans le sens horaire, avant tout le reste</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>Miroir horizontal</translation>
    </message>
    <message>
        <source>Swaps left and right of the turned picture</source>
        <translation>Inverse la gauche et la droite de l’image pivotée</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Miroir vertical</translation>
    </message>
    <message>
        <source>Swaps top and bottom of the turned picture</source>
        <translation>Inverse le haut et le bas de l’image pivotée</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a ratio: give free, original, or a width and a height such as 16:9</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un format&#xa0;: indiquez free, original, ou une largeur et une hauteur comme 16:9</translation>
    </message>
    <message>
        <source>curves are JSON such as %1</source>
        <translation>les courbes s’écrivent en JSON, comme %1</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Reshapes the tones of all channels, or of each</source>
        <translation>Remodèle les tons de tous les canaux, ou de chacun</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>What each tone becomes, from black at 0 to white at 1</source>
        <translation>Ce que devient chaque ton, du noir à 0 au blanc à 1</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Standard rendering</source>
        <translation>Rendu standard</translation>
    </message>
    <message>
        <source>Fits the scene&apos;s light to a screen or a print, with gentle highlights</source>
        <translation>Adapte la lumière de la scène à un écran ou à un tirage, avec des hautes lumières douces</translation>
    </message>
    <message>
        <source>Spreads the tones. Middle grey stays where it is</source>
        <translation>Écarte les tons. Le gris moyen reste en place</translation>
    </message>
    <message>
        <source>How far above middle grey the scene becomes pure white</source>
        <translation>L’écart au-dessus du gris moyen où la scène devient blanc pur</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>Couleur des lumières</translation>
    </message>
    <message>
        <source>How long bright things, such as sky, keep their colour</source>
        <translation>Jusqu’où les zones lumineuses, comme le ciel, gardent leur couleur</translation>
    </message>
    <message>
        <source>Keep hues</source>
        <translation>Garder les teintes</translation>
    </message>
    <message>
        <source>Lower lets bright colours drift as on film: fire and sunsets turn yellow</source>
        <translation>Une valeur basse laisse dériver les couleurs lumineuses comme en argentique&#xa0;: le feu et les couchers de soleil jaunissent</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lumière</translation>
    </message>
    <message>
        <source>Exposure, contrast, and the light in each range of tones</source>
        <translation>L’exposition, le contraste et la lumière de chaque plage de tons</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>Each stop doubles the light</source>
        <translation>Chaque IL double la lumière</translation>
    </message>
    <message>
        <source>Spreads the tones about middle grey</source>
        <translation>Écarte les tons autour du gris moyen</translation>
    </message>
    <message>
        <source>Darkens or lightens bright areas, keeping their detail</source>
        <translation>Assombrit ou éclaircit les zones claires en gardant leurs détails</translation>
    </message>
    <message>
        <source>Darkens or lightens dark areas, keeping their detail</source>
        <translation>Assombrit ou éclaircit les zones sombres en gardant leurs détails</translation>
    </message>
    <message>
        <source>Whites</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Moves the lightest tones to or from white</source>
        <translation>Rapproche ou éloigne du blanc les tons les plus clairs</translation>
    </message>
    <message>
        <source>Blacks</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Moves the darkest tones to or from black</source>
        <translation>Rapproche ou éloigne du noir les tons les plus sombres</translation>
    </message>
    <message>
        <source>is the id of a built-in stock</source>
        <translation>est l’identifiant d’une émulsion intégrée</translation>
    </message>
    <message>
        <source>the film &apos;%1&apos; is not installed; import its profile, or choose another such as %2</source>
        <translation>le film «&#xa0;%1&#xa0;» n’est pas installé&#xa0;; importez son profil ou choisissez-en un autre, comme %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a paper, not a camera film</source>
        <translation>«&#xa0;%1&#xa0;» est un papier, pas un film de prise de vue</translation>
    </message>
    <message>
        <source>the paper &apos;%1&apos; is not installed; import its profile, or choose another such as %2</source>
        <translation>le papier «&#xa0;%1&#xa0;» n’est pas installé&#xa0;; importez son profil ou choisissez-en un autre, comme %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a camera film, not a paper</source>
        <translation>«&#xa0;%1&#xa0;» est un film de prise de vue, pas un papier</translation>
    </message>
    <message>
        <source>over %1 MB, too large for a film profile</source>
        <translation>plus de %1 Mo, trop volumineux pour un profil de film</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>The film&apos;s own</source>
        <translation>Celui du film</translation>
    </message>
    <message>
        <source>None: scan the film</source>
        <translation>Aucun&#xa0;: numériser le film</translation>
    </message>
    <message>
        <source>Half frame</source>
        <translation>Demi-format</translation>
    </message>
    <message>
        <source>35 mm</source>
        <translation>35 mm</translation>
    </message>
    <message>
        <source>6×4.5, 6×6</source>
        <translation>6×4,5, 6×6</translation>
    </message>
    <message>
        <source>6×7</source>
        <translation>6×7</translation>
    </message>
    <message>
        <source>6×9</source>
        <translation>6×9</translation>
    </message>
    <message>
        <source>4×5</source>
        <translation>4×5</translation>
    </message>
    <message>
        <source>Super 8</source>
        <translation>Super 8</translation>
    </message>
    <message>
        <source>16 mm</source>
        <translation>16 mm</translation>
    </message>
    <message>
        <source>Super 16</source>
        <translation>Super 16</translation>
    </message>
    <message>
        <source>Super 35</source>
        <translation>Super 35</translation>
    </message>
    <message>
        <source>65 mm</source>
        <translation>65 mm</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>The film in the camera</source>
        <translation>Le film chargé dans l’appareil</translation>
    </message>
    <message>
        <source>Film data</source>
        <translation>Données du film</translation>
    </message>
    <message>
        <source>Identifies the film&apos;s data, so that a change is noticed</source>
        <translation>Identifie les données du film, afin de détecter un changement</translation>
    </message>
    <message>
        <source>More or less light on the film. A print is timed again, and so keeps its brightness</source>
        <translation>Plus ou moins de lumière sur le film. Le tirage est compensé et garde donc sa luminosité</translation>
    </message>
    <message>
        <source>The frame&apos;s long edge. Grain and halation show more on a smaller one</source>
        <translation>Le bord long de l’image sur le film. Le grain et le halo se voient davantage en petit format</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>What the film is printed on</source>
        <translation>Le support sur lequel le film est tiré</translation>
    </message>
    <message>
        <source>Paper data</source>
        <translation>Données du papier</translation>
    </message>
    <message>
        <source>Identifies the paper&apos;s data, so that a change is noticed</source>
        <translation>Identifie les données du papier, afin de détecter un changement</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Tiré</translation>
    </message>
    <message>
        <source>Whether there is a paper</source>
        <translation>Indique s’il y a un papier</translation>
    </message>
    <message>
        <source>Print exposure</source>
        <translation>Exposition du tirage</translation>
    </message>
    <message>
        <source>More light on the paper makes a darker print</source>
        <translation>Plus de lumière sur le papier donne un tirage plus sombre</translation>
    </message>
    <message>
        <source>Magenta filter</source>
        <translation>Filtre magenta</translation>
    </message>
    <message>
        <source>As in a darkroom, more makes the print greener. In CC units from neutral</source>
        <translation>Comme en chambre noire, en ajouter rend le tirage plus vert. En unités CC depuis le neutre</translation>
    </message>
    <message>
        <source>As in a darkroom, more makes the print bluer. In CC units from neutral</source>
        <translation>Comme en chambre noire, en ajouter rend le tirage plus bleu. En unités CC depuis le neutre</translation>
    </message>
    <message>
        <source>It starts as the film&apos;s own. Judge it at 100%</source>
        <translation>Au départ, celui du film. À juger à 100 %</translation>
    </message>
    <message>
        <source>The red glow around bright lights. It starts as the film&apos;s own</source>
        <translation>La lueur rouge autour des lumières vives. Au départ, celle du film</translation>
    </message>
    <message>
        <source>Auto exposure</source>
        <translation>Exposition automatique</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Douceur</translation>
    </message>
    <message>
        <source>How much light scatters in the emulsion</source>
        <translation>À quel point la lumière diffuse dans l’émulsion</translation>
    </message>
    <message>
        <source>Colour separation</source>
        <translation>Séparation des couleurs</translation>
    </message>
    <message>
        <source>Gives saturation and crisp edges, as couplers in the film hold its other layers back</source>
        <translation>Donne de la saturation et des bords nets, car les coupleurs du film freinent ses autres couches</translation>
    </message>
    <message>
        <source>Separation reach</source>
        <translation>Portée de la séparation</translation>
    </message>
    <message>
        <source>Crispness</source>
        <translation>Piqué</translation>
    </message>
    <message>
        <source>Restores the edge contrast, or acutance, that clumping takes</source>
        <translation>Rend le contraste des bords, ou acutance, que l’agglomération enlève</translation>
    </message>
    <message>
        <source>Strongest colours</source>
        <translation>Couleurs vives</translation>
    </message>
    <message>
        <source>How they are eased into the gamut. Keep hues works in OkLCh, and dims whites. Keep whites is the ACES method</source>
        <translation>Comment elles sont ramenées dans le gamut. Garder les teintes travaille en OkLCh et ternit les blancs. Garder les blancs est la méthode ACES</translation>
    </message>
    <message>
        <source>Keep whites</source>
        <translation>Garder les blancs</translation>
    </message>
    <message>
        <source>Exposes, develops, prints and scans a film, in place of the standard rendering</source>
        <translation>Expose, développe, tire et numérise un film, à la place du rendu standard</translation>
    </message>
    <message>
        <source>Yellow filter</source>
        <translation>Filtre jaune</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Grain</translation>
    </message>
    <message>
        <source>Halation</source>
        <translation>Halo</translation>
    </message>
    <message>
        <source>Exposes as a centre-weighted light meter would</source>
        <translation>Expose comme le ferait une mesure pondérée centrale</translation>
    </message>
    <message>
        <source>Undo tone curve</source>
        <translation>Annuler la courbe</translation>
    </message>
    <message>
        <source>Takes a finished photo, such as a JPEG, back towards the scene&apos;s light. Raws and floating-point files are left alone</source>
        <translation>Ramène une photo finie, comme un JPEG, vers la lumière de la scène. Sans effet sur les raw et les fichiers en virgule flottante</translation>
    </message>
    <message>
        <source>Highlight boost</source>
        <translation>Renfort des lumières</translation>
    </message>
    <message>
        <source>Puts back light that the sensor clipped, for halation and diffusion</source>
        <translation>Restitue la lumière écrêtée par le capteur, pour le halo et la diffusion</translation>
    </message>
    <message>
        <source>Boost range</source>
        <translation>Plage du renfort</translation>
    </message>
    <message>
        <source>Higher reaches further down from the brightest light</source>
        <translation>Une valeur élevée descend plus bas depuis la lumière la plus vive</translation>
    </message>
    <message>
        <source>Boost from</source>
        <translation>Seuil du renfort</translation>
    </message>
    <message>
        <source>Tones up to this far above middle grey are not boosted</source>
        <translation>Jusqu’à cet écart au-dessus du gris moyen, les tons ne sont pas renforcés</translation>
    </message>
    <message>
        <source>Halation size</source>
        <translation>Taille du halo</translation>
    </message>
    <message>
        <source>How far the glow reaches</source>
        <translation>La portée de la lueur</translation>
    </message>
    <message>
        <source>Glimmer</source>
        <translation>Scintillement</translation>
    </message>
    <message>
        <source>Black mist</source>
        <translation>Brume noire</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Brume</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Lueur</translation>
    </message>
    <message>
        <source>As marked on such filters: 1/8, 1/4, 1/2, 1 or 2</source>
        <translation>Comme indiqué sur ces filtres&#xa0;: 1/8, 1/4, 1/2, 1 ou 2</translation>
    </message>
    <message>
        <source>How far the light is spread</source>
        <translation>Jusqu’où la lumière est diffusée</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Chaleur</translation>
    </message>
    <message>
        <source>Warmer or cooler light, on top of the white balance</source>
        <translation>Une lumière plus chaude ou plus froide, en plus de la balance des blancs</translation>
    </message>
    <message>
        <source>From blue to amber</source>
        <translation>Du bleu à l’ambre</translation>
    </message>
    <message>
        <source>From green to magenta</source>
        <translation>Du vert au magenta</translation>
    </message>
    <message>
        <source>Higher spreads red light further than blue</source>
        <translation>Une valeur élevée diffuse la lumière rouge plus loin que la bleue</translation>
    </message>
    <message>
        <source>Development</source>
        <translation>Développement</translation>
    </message>
    <message>
        <source>Pushes or pulls the film&apos;s development</source>
        <translation>Pousse ou retient le développement du film</translation>
    </message>
    <message>
        <source>How far that reaches. Wider gives local contrast</source>
        <translation>Jusqu’où va cet effet. Plus large, il donne du contraste local</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>Taille des grains</translation>
    </message>
    <message>
        <source>Larger particles are fewer, and so grainier</source>
        <translation>Plus gros, les grains sont moins nombreux et se voient davantage</translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation>Agglomération</translation>
    </message>
    <message>
        <source>Softens grain into clumps, and the picture with it</source>
        <translation>Adoucit le grain en amas, et l’image avec lui</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Each number is another piece of the same film</source>
        <translation>Chaque nombre est un autre morceau du même film</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A noun: the picture on photographic paper</extracomment>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Paper contrast</source>
        <translation>Contraste du papier</translation>
    </message>
    <message>
        <source>A harder or softer grade of the paper</source>
        <translation>Un grade de papier plus dur ou plus doux</translation>
    </message>
    <message>
        <source>Preflash</source>
        <translation>Prévoilage</translation>
    </message>
    <message>
        <source>A little even light on the paper, which brings tone into highlights</source>
        <translation>Un peu de lumière uniforme sur le papier, qui donne de la matière aux hautes lumières</translation>
    </message>
    <message>
        <source>Enlarger filter</source>
        <translation>Filtre de tirage</translation>
    </message>
    <message>
        <source>A diffusion filter under the enlarger, which spreads shadows</source>
        <translation>Un filtre de diffusion sous l’agrandisseur, qui étale les ombres</translation>
    </message>
    <message>
        <source>Scan</source>
        <extracomment>A noun: the scan of the print or film</extracomment>
        <translation>Numérisation</translation>
    </message>
    <message>
        <source>Black point</source>
        <translation>Point noir</translation>
    </message>
    <message>
        <source>Scans the deepest black of a print or slide as black</source>
        <translation>Numérise en noir pur le noir le plus profond d’un tirage ou d’une diapositive</translation>
    </message>
    <message>
        <source>White point</source>
        <translation>Point blanc</translation>
    </message>
    <message>
        <source>Scans the clearest white of a print or slide as white</source>
        <translation>Numérise en blanc pur le blanc le plus clair d’un tirage ou d’une diapositive</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Reflets</translation>
    </message>
    <message>
        <source>Stray light from the surface, which lifts the blacks</source>
        <translation>La lumière parasite de la surface, qui relève les noirs</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>The colours to stay within, on screen and in every export</source>
        <translation>Les couleurs à ne pas dépasser, à l’écran et dans chaque export</translation>
    </message>
    <message>
        <source>Adobe RGB</source>
        <translation>Adobe RGB</translation>
    </message>
    <message>
        <source>Rec. 2020</source>
        <translation>Rec. 2020</translation>
    </message>
    <message>
        <source>Scanner blur</source>
        <translation>Flou du scanner</translation>
    </message>
    <message>
        <source>The softness of the scanner&apos;s lens</source>
        <translation>La douceur de l’optique du scanner</translation>
    </message>
    <message>
        <source>Scanner sharpening</source>
        <translation>Netteté du scanner</translation>
    </message>
    <message>
        <source>A fine unsharp mask on the scan</source>
        <translation>Une fine accentuation de l’image numérisée</translation>
    </message>
    <message>
        <source>Lens filter</source>
        <translation>Filtre d’objectif</translation>
    </message>
    <message>
        <source>A diffusion filter on the lens, which spreads highlights</source>
        <translation>Un filtre de diffusion sur l’objectif, qui étale les hautes lumières</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Diffusion</translation>
    </message>
    <message>
        <source>must be a name of letters, digits and underscores, other than auto and none</source>
        <translation>doit être un nom fait de lettres, de chiffres et de tirets bas, autre que auto et none</translation>
    </message>
    <message>
        <source>gives a layer no sensitivity, or far too much</source>
        <translation>donne à une couche une sensibilité nulle ou bien trop forte</translation>
    </message>
    <message>
        <source>must have widths above 0</source>
        <translation>doit avoir des largeurs supérieures à 0</translation>
    </message>
    <message>
        <source>leaves a layer no sensitivity</source>
        <translation>laisse une couche sans sensibilité</translation>
    </message>
    <message>
        <source>with channel_density, lets no light through</source>
        <translation>avec channel_density, ne laisse passer aucune lumière</translation>
    </message>
    <message>
        <source>must rise in equal steps</source>
        <translation>doit croître par pas égaux</translation>
    </message>
    <message>
        <source>must rise for a negative and fall for a positive</source>
        <translation>doit croître pour un négatif et décroître pour un positif</translation>
    </message>
    <message>
        <source>the data of &apos;%1&apos; has changed since this edit was made; choose it again to accept that</source>
        <translation>les données de «&#xa0;%1&#xa0;» ont changé depuis cette retouche&#xa0;; choisissez-le de nouveau pour l’accepter</translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <translation>Pixels chauds</translation>
    </message>
    <message>
        <source>Replaces single pixels of a raw that are far brighter than all around them</source>
        <translation>Remplace les pixels isolés d’un raw bien plus clairs que tous leurs voisins</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>Higher finds fainter ones, and may take the smallest stars too</source>
        <translation>Une valeur élevée en trouve de plus faibles, et peut effacer aussi les plus petites étoiles</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>The camera or colour profile, and the look that a raw starts from</source>
        <translation>Le profil d’appareil ou de couleur, et le rendu dont part un raw</translation>
    </message>
    <message>
        <source>Replaces the file&apos;s own: a DCP camera profile for a raw, and an ICC profile for any other picture</source>
        <translation>Remplace celui du fichier : un profil d’appareil DCP pour un raw, un profil ICC pour toute autre image</translation>
    </message>
    <message>
        <source>Colour profiles (*.dcp *.icc *.icm)</source>
        <translation>Profils de couleur (*.dcp *.icc *.icm)</translation>
    </message>
    <message>
        <source>Base exposure</source>
        <translation>Exposition de base</translation>
    </message>
    <message>
        <source>The brightness that Exposure starts from. It makes up for the room that a camera leaves for highlights</source>
        <translation>La luminosité dont part Exposition. Elle compense la marge qu’un appareil laisse aux hautes lumières</translation>
    </message>
    <message>
        <source>Blown highlights</source>
        <translation>Lumières brûlées</translation>
    </message>
    <message>
        <source>Uses the whole of a DNG&apos;s camera profile, and not only its basic colours</source>
        <translation>Utilise tout le profil d’appareil d’un DNG, et pas seulement ses couleurs de base</translation>
    </message>
    <message>
        <source>Brightens parts of the picture as the phone did</source>
        <translation>Éclaircit des parties de l’image comme l’a fait le téléphone</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Rendu</translation>
    </message>
    <message>
        <source>A raw&apos;s tones and colours: Calotype&apos;s, those of the camera&apos;s own JPEG, or the camera profile&apos;s</source>
        <translation>Les tons et couleurs d’un raw : ceux de Calotype, ceux du JPEG de l’appareil ou ceux du profil</translation>
    </message>
    <message>
        <source>Brightens what a raw has wholly clipped, so that it stays white when exposure is lowered</source>
        <translation>Éclaircit ce que le raw a entièrement écrêté, pour que cela reste blanc quand l’exposition baisse</translation>
    </message>
    <message>
        <source>Embedded profile</source>
        <translation>Profil intégré</translation>
    </message>
    <message>
        <source>Phone&apos;s tone mapping</source>
        <translation>Mappage tonal du téléphone</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Celui du fichier</translation>
    </message>
    <message>
        <source>a raw takes a DCP camera profile, and &apos;%1&apos; is none</source>
        <translation>un raw demande un profil d’appareil DCP, et « %1 » n’en est pas un</translation>
    </message>
    <message>
        <source>a DCP camera profile is only for raws</source>
        <translation>un profil d’appareil DCP ne sert qu’aux raws</translation>
    </message>
    <message>
        <source>this raw has no preview that the camera&apos;s look can be taken from</source>
        <translation>ce raw n’a pas d’aperçu dont tirer le rendu de l’appareil</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Corrects distortion, colour fringes and dark corners</source>
        <translation>Corrige la distorsion, les franges colorées et les coins sombres</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Distorsion</translation>
    </message>
    <message>
        <source>Straightens lines by the lens&apos;s profile</source>
        <translation>Redresse les lignes d’après le profil de l’objectif</translation>
    </message>
    <message>
        <source>Vignetting</source>
        <translation>Vignetage</translation>
    </message>
    <message>
        <source>Brightens the corners by the lens&apos;s profile</source>
        <translation>Éclaircit les coins d’après le profil de l’objectif</translation>
    </message>
    <message>
        <source>Manual</source>
        <extracomment>Corrections that are set by hand</extracomment>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Straightens lines that bulge outward; below zero, inward</source>
        <translation>Redresse les lignes bombées vers l’extérieur&#xa0;; en dessous de zéro, vers l’intérieur</translation>
    </message>
    <message>
        <source>Red and cyan fringes</source>
        <translation>Franges rouge/cyan</translation>
    </message>
    <message>
        <source>Shrinks the red picture</source>
        <translation>Réduit l’image rouge</translation>
    </message>
    <message>
        <source>Blue and yellow fringes</source>
        <translation>Franges bleu/jaune</translation>
    </message>
    <message>
        <source>Shrinks the blue picture</source>
        <translation>Réduit l’image bleue</translation>
    </message>
    <message>
        <source>Brightens the corners of the uncropped picture</source>
        <translation>Éclaircit les coins de l’image non recadrée</translation>
    </message>
    <message>
        <source>Takes those that are stored in the raw, if any, in place of the lens&apos;s profile</source>
        <translation>Prend celles qui sont enregistrées dans le raw, s’il y en a, à la place du profil de l’objectif</translation>
    </message>
    <message>
        <source>The higher, the more that brightening keeps to the corners</source>
        <translation>Plus la valeur est élevée, plus l’éclaircissement se limite aux coins</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Clarté</translation>
    </message>
    <message>
        <source>More or less local contrast, away from strong edges</source>
        <translation>Plus ou moins de contraste local, à l’écart des contours marqués</translation>
    </message>
    <message>
        <source>The contrast of shapes such as clouds, folds and faces</source>
        <translation>Le contraste des formes comme les nuages, les plis et les visages</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Texture</translation>
    </message>
    <message>
        <source>The contrast of small detail such as bark, cloth and skin</source>
        <translation>Le contraste des petits détails comme l’écorce, le tissu et la peau</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <translation>Correction du voile</translation>
    </message>
    <message>
        <source>Clears the veil of haze, mist or glare</source>
        <translation>Dissipe le voile de la brume, du brouillard ou des reflets</translation>
    </message>
    <message>
        <source>How much haze is taken away. Below 0, adds some</source>
        <translation>La quantité de voile retirée. En dessous de 0, en ajoute</translation>
    </message>
    <message>
        <source>a number from %1 to %2 is expected</source>
        <translation>un nombre compris entre %1 et %2 est attendu</translation>
    </message>
    <message>
        <source>it is not JSON: %1 at character %2</source>
        <translation>ce n’est pas du JSON&#xa0;: %1 au caractère %2</translation>
    </message>
    <message>
        <source>an object, in braces, is expected</source>
        <translation>un objet, entre accolades, est attendu</translation>
    </message>
    <message>
        <source>true or false is expected</source>
        <translation>true ou false est attendu</translation>
    </message>
    <message>
        <source>a list of one or more points is expected</source>
        <translation>une liste d’au moins un point est attendue</translation>
    </message>
    <message>
        <source>one of %1 is expected</source>
        <translation>l’une de ces valeurs est attendue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mask and blending</source>
        <translation>Masque et fusion</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Masque</translation>
    </message>
    <message>
        <source>Where it takes effect: gradients, brush strokes, and ranges of tone and colour</source>
        <translation>Où l’outil agit&#xa0;: dégradés, coups de pinceau, plages de tons et de couleurs</translation>
    </message>
    <message>
        <source>How much of the effect shows</source>
        <translation>À quel point l’effet est visible</translation>
    </message>
    <message>
        <source>How the result combines with the picture before it</source>
        <translation>La façon dont le résultat se combine avec l’image qui précède</translation>
    </message>
    <message>
        <source>%1 is not a number such as 0.25</source>
        <translation>%1 n’est pas un nombre comme 0.25</translation>
    </message>
    <message>
        <source>%1 is too large</source>
        <translation>%1 est trop grand</translation>
    </message>
    <message>
        <source>the count of numbers is %1 instead of %2</source>
        <translation>le nombre de valeurs est %1 au lieu de %2</translation>
    </message>
    <message>
        <source>the size %1 is not a whole number from 2 to %2</source>
        <translation>la taille %1 n’est pas un entier compris entre 2 et %2</translation>
    </message>
    <message>
        <source>the size is given twice</source>
        <translation>la taille est indiquée deux fois</translation>
    </message>
    <message>
        <source>the file ends with no LUT_1D_SIZE or LUT_3D_SIZE</source>
        <translation>le fichier se termine sans LUT_1D_SIZE ni LUT_3D_SIZE</translation>
    </message>
    <message>
        <source>%1 is not a keyword of a .cube file</source>
        <translation>%1 n’est pas un mot-clé de fichier .cube</translation>
    </message>
    <message>
        <source>there is no LUT_1D_SIZE or LUT_3D_SIZE before the entries</source>
        <translation>il n’y a ni LUT_1D_SIZE ni LUT_3D_SIZE avant les entrées</translation>
    </message>
    <message>
        <source>the input range above this line does not rise from its first number to its last</source>
        <translation>la plage d’entrée au-dessus de cette ligne ne croît pas de son premier nombre au dernier</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>a LUT may be at most %1 MB</source>
        <translation>une LUT ne peut pas dépasser %1 Mo</translation>
    </message>
    <message>
        <source>Rec. 709, gamma 2.4</source>
        <translation>Rec. 709, gamma 2,4</translation>
    </message>
    <message>
        <source>LUT</source>
        <translation>LUT</translation>
    </message>
    <message>
        <source>A look from a .cube file</source>
        <translation>Un rendu issu d’un fichier .cube</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>A 1-D or 3-D look-up table</source>
        <translation>Une table de correspondance 1D ou 3D</translation>
    </message>
    <message>
        <source>Look-up tables (*.cube *.CUBE)</source>
        <translation>Tables de correspondance (*.cube *.CUBE)</translation>
    </message>
    <message>
        <source>How much of the look shows</source>
        <translation>À quel point le rendu est visible</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Conçue pour</translation>
    </message>
    <message>
        <source>The colour space that the table takes and gives</source>
        <translation>L’espace colorimétrique d’entrée et de sortie de la table</translation>
    </message>
    <message>
        <source>The LUT cannot be read: %1</source>
        <translation>Impossible de lire la LUT&#xa0;: %1</translation>
    </message>
    <message>
        <source>The work-groups of %1 are too small for this patch radius</source>
        <translation>Les groupes de travail de %1 sont trop petits pour ce rayon de patch</translation>
    </message>
    <message>
        <source>How unlike two patches may be and still be mixed</source>
        <translation>L’écart admis entre deux patchs pour qu’ils soient mélangés</translation>
    </message>
    <message>
        <source>How much of the noise in lightness is removed</source>
        <translation>La part du bruit de luminance qui est retirée</translation>
    </message>
    <message>
        <source>Smooth noise reduction</source>
        <translation>Réduction du bruit lisse</translation>
    </message>
    <message>
        <source>Non-local means: averages pixels whose surroundings look alike. Judge it at 100%</source>
        <translation>Moyennes non locales : fait la moyenne des pixels aux voisinages semblables. À juger à 100 %</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>Luminance</translation>
    </message>
    <message>
        <source>How much of the noise in colour is removed</source>
        <translation>La part du bruit de couleur qui est retirée</translation>
    </message>
    <message>
        <source>Patch radius</source>
        <translation>Rayon du patch</translation>
    </message>
    <message>
        <source>The size of the surroundings that are compared</source>
        <translation>La taille des voisinages comparés</translation>
    </message>
    <message>
        <source>Search radius</source>
        <translation>Rayon de recherche</translation>
    </message>
    <message>
        <source>How far to look. Twice as far takes four times as long</source>
        <translation>Jusqu’où chercher. Deux fois plus loin prend quatre fois plus de temps</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <translation>Réduction du bruit</translation>
    </message>
    <message>
        <source>Measures the photo&apos;s noise and removes it. Judge it at 100%</source>
        <translation>Mesure le bruit de la photo et le retire. À juger à 100&#xa0;%</translation>
    </message>
    <message>
        <source>How much of the grain to keep. A little keeps skin and stone natural</source>
        <translation>La part du grain à garder. Un peu de grain garde la peau et la pierre naturelles</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Automatic is a neural network for raws, and Classic for other photos. Classic is local regression, and Smooth is non-local means</source>
        <translation>Automatique est un réseau de neurones pour les raw, et Classique pour les autres photos. Classique est une régression locale, et Lisse des moyennes non locales</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisse</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Classic noise reduction</source>
        <translation>Réduction du bruit classique</translation>
    </message>
    <message>
        <source>Local regression, which Noise reduction uses for finished pictures, with all its settings</source>
        <translation>La régression locale, que Réduction du bruit utilise pour les images finies, avec tous ses réglages</translation>
    </message>
    <message>
        <source>Halfway, it goes by the noise that it measured. Higher smooths more</source>
        <translation>À mi-course, elle suit le bruit mesuré. Plus haut lisse davantage</translation>
    </message>
    <message>
        <source>How much of the grain is removed. Leaving a little keeps skin and stone natural</source>
        <translation>La part du grain qui est retirée. En laisser un peu garde la peau et la pierre naturelles</translation>
    </message>
    <message>
        <source>How much of the colour noise is removed</source>
        <translation>La part du bruit de couleur qui est retirée</translation>
    </message>
    <message>
        <source>How far it looks for similar pixels. Larger is smoother and slower</source>
        <translation>Jusqu’où chercher des pixels semblables. Plus grand, c’est plus lisse et plus lent</translation>
    </message>
    <message>
        <source>Detail threshold</source>
        <translation>Seuil de détail</translation>
    </message>
    <message>
        <source>Texture fainter than this, as a share of the noise, is not followed</source>
        <translation>Une texture plus faible que ce seuil, par rapport au bruit, est ignorée</translation>
    </message>
    <message>
        <source>Sharpening</source>
        <translation>Netteté</translation>
    </message>
    <message>
        <source>Crisper edges and fine detail. Judge it at 100%</source>
        <translation>Des contours et des détails plus nets. À juger à 100&#xa0;%</translation>
    </message>
    <message>
        <source>How much fine detail is added</source>
        <translation>La quantité de détails fins ajoutée</translation>
    </message>
    <message>
        <source>The size of the detail to bring out</source>
        <translation>La taille des détails à faire ressortir</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Spares differences smaller than this, such as noise</source>
        <translation>Épargne les écarts inférieurs à ce seuil, comme le bruit</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Fills, heals or clones away objects, spots and dust</source>
        <translation>Efface objets, taches et poussières par remplissage, correction ou clonage</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>What to fill, heal or clone away</source>
        <translation>Ce qu’il faut remplir, corriger ou cloner</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Taches</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Effacer : %1</translation>
    </message>
    <message>
        <source>The circles to cover, and where each is copied from</source>
        <translation>Les cercles à couvrir, et la source de chacun</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>Mappage des tons</translation>
    </message>
    <message>
        <source>Compresses a scene of very high contrast, in place of the standard rendering</source>
        <translation>Comprime une scène très contrastée, à la place du rendu standard</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Soft is Reinhard&apos;s curve, and Contrasty a filmic one. Adaptive is Drago&apos;s, which goes by the brightest part</source>
        <translation>Doux est la courbe de Reinhard, et Contrasté une courbe filmique. Adaptatif est celle de Drago, qui suit la partie la plus claire</translation>
    </message>
    <message>
        <source>Contrasty</source>
        <translation>Contrasté</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptatif</translation>
    </message>
    <message>
        <source>Lower opens the shadows, higher gives more contrast</source>
        <translation>Une valeur basse débouche les ombres, une valeur élevée donne plus de contraste</translation>
    </message>
    <message>
        <source>Brightest</source>
        <translation>Luminosité max.</translation>
    </message>
    <message>
        <source>The lightness that the brightest part is given</source>
        <translation>La luminosité donnée à la partie la plus claire</translation>
    </message>
    <message>
        <source>Natural fades highlights to white. Unchanged keeps Lab&apos;s a and b as they were</source>
        <translation>Naturel fond les hautes lumières vers le blanc. Inchangé garde a et b de Lab</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Puts back the local contrast that the curve takes away</source>
        <translation>Restitue le contraste local que la courbe enlève</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Naturelle</translation>
    </message>
    <message>
        <source>White balance</source>
        <translation>Balance des blancs</translation>
    </message>
    <message>
        <source>The light to make neutral. It starts as the camera set it</source>
        <translation>La lumière à rendre neutre. Au départ, celle réglée par l’appareil</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Sets the temperature and the tint for a kind of light</source>
        <translation>Règle la température et la teinte pour un type de lumière</translation>
    </message>
    <message>
        <source>As shot</source>
        <translation>Telle quelle</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>a white balance that is estimated from the picture</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Lumière du jour</translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation>Nuageux</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Ombre</translation>
    </message>
    <message>
        <source>Tungsten</source>
        <translation>Tungstène</translation>
    </message>
    <message>
        <source>Fluorescent</source>
        <translation>Fluorescent</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>Higher makes the picture warmer</source>
        <translation>Une valeur élevée réchauffe l’image</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>Higher makes the picture more magenta, lower greener</source>
        <translation>Une valeur élevée tire l’image vers le magenta, une valeur basse vers le vert</translation>
    </message>
    <message>
        <source>For a light beyond temperature and tint, as under water or in infrared</source>
        <translation>Pour une lumière au-delà de la température et de la teinte, comme sous l’eau ou en infrarouge</translation>
    </message>
    <message>
        <source>Extreme light</source>
        <translation>Lumière extrême</translation>
    </message>
    <message>
        <source>A glossy colour paper with purer dyes and deeper blacks</source>
        <translation>Un papier couleur brillant, aux colorants plus purs et aux noirs plus profonds</translation>
    </message>
    <message>
        <source>Release print film, as projected by a xenon lamp</source>
        <translation>Un film de copie d’exploitation, projeté par une lampe au xénon</translation>
    </message>
    <message>
        <source>Airy and restrained, with minty greens</source>
        <translation>Aérien et sobre, avec des verts menthe</translation>
    </message>
    <message>
        <source>Light and airy, with minty greens, cool shadows and pale skin</source>
        <translation>Clair et aérien, avec des verts menthe, des ombres froides et une peau pâle</translation>
    </message>
    <message>
        <source>Gritty reportage: coarse grain and hard blacks</source>
        <translation>Du reportage brut&#xa0;: gros grain et noirs durs</translation>
    </message>
    <message>
        <source>Smooth panchromatic greys with very fine grain</source>
        <translation>Des gris panchromatiques doux, au grain très fin</translation>
    </message>
    <message>
        <source>A colour paper of moderate contrast</source>
        <translation>Un papier couleur au contraste modéré</translation>
    </message>
    <message>
        <source>Clean, faithful colour with a slide&apos;s deep shadows</source>
        <translation>Des couleurs pures et fidèles, avec les ombres profondes d’une diapositive</translation>
    </message>
    <message>
        <source>A black-and-white paper of normal grade</source>
        <translation>Un papier noir et blanc de grade normal</translation>
    </message>
    <message>
        <source>Gentle contrast, wide latitude and even skin</source>
        <translation>Un contraste doux, une grande latitude et un teint uni</translation>
    </message>
    <message>
        <source>A motion-picture negative with long, soft highlights</source>
        <translation>Un négatif de cinéma aux hautes lumières étendues et douces</translation>
    </message>
    <message>
        <source>A motion-picture negative with teal shadows and long, soft highlights</source>
        <translation>Un négatif de cinéma aux ombres bleu-vert et aux hautes lumières étendues et douces</translation>
    </message>
    <message>
        <source>The cine negative without its anti-halation backing: lights glow red</source>
        <translation>Le négatif de cinéma sans sa couche antihalo&#xa0;: les lumières rougeoient</translation>
    </message>
    <message>
        <source>Saturated, crisp and nearly free of grain</source>
        <translation>Saturé, piqué et presque sans grain</translation>
    </message>
    <message>
        <source>Rich skies, greens and reds, natural skin and very fine grain</source>
        <translation>Ciels, verts et rouges riches, peau naturelle et grain très fin</translation>
    </message>
    <message>
        <source>Intense greens and blues, high contrast, for landscapes</source>
        <translation>Des verts et des bleus intenses, un fort contraste, pour les paysages</translation>
    </message>
    <message>
        <source>Golden highlights, lively reds and yellows, a little glow</source>
        <translation>Des lumières dorées, des rouges et des jaunes vifs, un léger halo</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Double-clic</translation>
    </message>
    <message>
        <source>On the photo</source>
        <translation>Sur la photo</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Molette ou pincement</translation>
    </message>
    <message>
        <source>Switch between fit and 100%</source>
        <translation>Basculer entre ajusté et 100&#xa0;%</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Leave a tool</source>
        <translation>Quitter un outil</translation>
    </message>
    <message>
        <source>Masks and spots</source>
        <translation>Masques et taches</translation>
    </message>
    <message>
        <source>Smaller, larger</source>
        <translation>Réduire, agrandir</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Maj+glisser</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+glisser</translation>
    </message>
    <message>
        <source>Show the mask</source>
        <translation>Afficher le masque</translation>
    </message>
    <message>
        <source>Remove a part or a spot</source>
        <translation>Supprimer un élément</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Curseurs</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Bouger d’un cran</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+molette</translation>
    </message>
    <message>
        <source>Move finely</source>
        <translation>Régler finement</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Maintenir Maj</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>Saisir une valeur</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Choose a point</source>
        <translation>Choisir un point</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>Déplacer le point</translation>
    </message>
    <message>
        <source>Add or remove a point</source>
        <translation>Ajouter ou retirer un point</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>Élément suivant ou précédent</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Actionner un bouton</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the history is over the limit of %1 million characters</source>
        <translation>l’historique dépasse la limite de %1 millions de caractères</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Pasted settings</source>
        <translation>Réglages collés</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Pivotée</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>En miroir</translation>
    </message>
    <message>
        <source>Auto light</source>
        <translation>Lumière automatique</translation>
    </message>
    <message>
        <source>Matched exposure</source>
        <translation>Exposition alignée</translation>
    </message>
    <message>
        <source>Kept in step</source>
        <translation>Synchronisé</translation>
    </message>
    <message>
        <source>Camera&apos;s default: %1</source>
        <translation>Par défaut pour l’appareil&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mask %1: duplicated</source>
        <translation>Masque %1 : dupliqué</translation>
    </message>
    <message>
        <source>No preset</source>
        <translation>Aucun préréglage</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Préréglage&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: the edit in this file changes nothing</source>
        <translation>%1&#xa0;: la retouche de ce fichier ne change rien</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>In the grid</source>
        <translation>Dans la grille</translation>
    </message>
    <message>
        <source>Edit the photo</source>
        <translation>Retoucher la photo</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>Sélection multiple</translation>
    </message>
    <message>
        <source>Shift+click, Ctrl+click</source>
        <translation>Maj+clic, Ctrl+clic</translation>
    </message>
    <message>
        <source>Drag, or Shift+arrows</source>
        <translation>Glisser ou Maj+flèches</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Apply, or add on top</source>
        <translation>Appliquer ou cumuler</translation>
    </message>
    <message>
        <source>Rename, delete</source>
        <translation>Renommer, supprimer</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Aucun libellé</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>1/%1 s</source>
        <translation>1/%1 s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>f/%1</source>
        <translation>f/%1</translation>
    </message>
    <message>
        <source>ISO %1</source>
        <translation>ISO %1</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Prise de vue</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Focale</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>On full frame</source>
        <translation>Équiv. 24×36</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>Correction</translation>
    </message>
    <message>
        <source>%1 EV</source>
        <translation>%1 IL</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Taille du fichier</translation>
    </message>
    <message>
        <source>a screen needs an RGB profile</source>
        <translation>un écran nécessite un profil RVB</translation>
    </message>
    <message>
        <source>Vivid</source>
        <translation>Éclatant</translation>
    </message>
    <message>
        <source>More contrast and colour, with skin left natural</source>
        <translation>Plus de contraste et de couleur, avec une peau naturelle</translation>
    </message>
    <message>
        <source>Light, even skin and quiet greens</source>
        <translation>Un teint clair et uni, des verts discrets</translation>
    </message>
    <message>
        <source>Deep skies, fresh foliage and crisp detail</source>
        <translation>Des ciels profonds, un feuillage frais et des détails nets</translation>
    </message>
    <message>
        <source>Golden hour</source>
        <translation>Heure dorée</translation>
    </message>
    <message>
        <source>The warm light of a low sun</source>
        <translation>La lumière chaude d’un soleil bas</translation>
    </message>
    <message>
        <source>Teal and orange</source>
        <translation>Turquoise et orange</translation>
    </message>
    <message>
        <source>Warm subjects against cool shadows</source>
        <translation>Des sujets chauds sur des ombres froides</translation>
    </message>
    <message>
        <source>Matte</source>
        <translation>Mat</translation>
    </message>
    <message>
        <source>Soft blacks and muted colours</source>
        <translation>Des noirs doux et des couleurs sourdes</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>A full range of greys, as through a yellow filter</source>
        <translation>Toute la gamme des gris, comme avec un filtre jaune</translation>
    </message>
    <message>
        <source>Dramatic</source>
        <translation>Dramatique</translation>
    </message>
    <message>
        <source>Dark skies and hard contrast</source>
        <translation>Des ciels sombres et un contraste dur</translation>
    </message>
    <message>
        <source>Sepia</source>
        <translation>Sépia</translation>
    </message>
    <message>
        <source>An old, brown-toned print</source>
        <translation>Un tirage ancien, viré au brun</translation>
    </message>
    <message>
        <source>Portrait negative</source>
        <translation>Négatif portrait</translation>
    </message>
    <message>
        <source>Gentle contrast, even skin and fine grain</source>
        <translation>Un contraste doux, un teint uni et un grain fin</translation>
    </message>
    <message>
        <source>Summer print</source>
        <translation>Tirage d’été</translation>
    </message>
    <message>
        <source>A warm, lively holiday print</source>
        <translation>Un tirage de vacances, chaud et vif</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>Pastel</translation>
    </message>
    <message>
        <source>An overexposed negative, printed light and airy</source>
        <translation>Un négatif surexposé, au tirage clair et aérien</translation>
    </message>
    <message>
        <source>Intense colour and deep shadows</source>
        <translation>Des couleurs intenses et des ombres profondes</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Cinéma</translation>
    </message>
    <message>
        <source>Motion-picture film, with a glow around lights</source>
        <translation>Un film de cinéma, avec un halo autour des lumières</translation>
    </message>
    <message>
        <source>Reportage</source>
        <translation>Reportage</translation>
    </message>
    <message>
        <source>Fast black-and-white film with coarse grain</source>
        <translation>Un film noir et blanc rapide, à gros grain</translation>
    </message>
    <message>
        <source>Report a failure</source>
        <translation>Signaler un échec</translation>
    </message>
    <message>
        <source>Skip the photo</source>
        <translation>Ignorer la photo</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Ajouter un numéro</translation>
    </message>
    <message>
        <source>Overwrite, but never an original</source>
        <translation>Écraser, mais jamais un original</translation>
    </message>
    <message>
        <source>%1: there is no folder %2</source>
        <translation>%1&#xa0;: le dossier %2 n’existe pas</translation>
    </message>
    <message>
        <source>%1: a link leads out of the folder</source>
        <translation>%1&#xa0;: un lien mène hors du dossier</translation>
    </message>
    <message>
        <source>%1: the file exists and may be an original, which is never overwritten</source>
        <translation>%1&#xa0;: le fichier existe et pourrait être un original, qui n’est jamais écrasé</translation>
    </message>
    <message>
        <source>%1: this is a link, which is never overwritten</source>
        <translation>%1&#xa0;: c’est un lien, qui n’est jamais écrasé</translation>
    </message>
    <message>
        <source>%1: the file exists; --overwrite replaces it</source>
        <translation>%1&#xa0;: le fichier existe&#xa0;; --overwrite le remplace</translation>
    </message>
    <message>
        <source>two of the settings would write the same files; give them different folders or names</source>
        <translation>deux des réglages écriraient les mêmes fichiers ; donnez-leur des dossiers ou des noms différents</translation>
    </message>
    <message>
        <source>%1: cannot make the folder: %2</source>
        <translation>%1&#xa0;: impossible de créer le dossier&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has no depth &apos;%2&apos;, only %3</source>
        <translation>%1 n’a pas de profondeur «&#xa0;%2&#xa0;», seulement %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour such as black or #f4f0e8</source>
        <translation>« %1 » n’est pas une couleur comme black ou #f4f0e8</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (ligne %2)</translation>
    </message>
    <message>
        <source>%1 has no quality that could be lowered</source>
        <translation>%1 n’a pas de qualité à abaisser</translation>
    </message>
    <message>
        <source>a watermark is either a picture or a text</source>
        <translation>un filigrane est soit une image, soit un texte</translation>
    </message>
    <message>
        <source>the border leaves no room for the picture</source>
        <translation>la bordure ne laisse pas de place à l’image</translation>
    </message>
    <message>
        <source>The photo&apos;s file name</source>
        <translation>Le nom de fichier de la photo</translation>
    </message>
    <message>
        <source>The name of its folder</source>
        <translation>Le nom de son dossier</translation>
    </message>
    <message>
        <source>The number of the virtual copy</source>
        <translation>Le numéro de la copie virtuelle</translation>
    </message>
    <message>
        <source>A running number</source>
        <translation>Un numéro de séquence</translation>
    </message>
    <message>
        <source>The date it was taken</source>
        <translation>La date de prise de vue</translation>
    </message>
    <message>
        <source>The time it was taken</source>
        <translation>L’heure de prise de vue</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Colour label</source>
        <translation>Libellé de couleur</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>A name cannot lead out of the folder</source>
        <translation>Un nom ne peut pas mener hors du dossier</translation>
    </message>
    <message>
        <source>The name is empty</source>
        <translation>Le nom est vide</translation>
    </message>
    <message>
        <source>A brace is not closed, or not opened</source>
        <translation>Une accolade n’est pas fermée, ou pas ouverte</translation>
    </message>
    <message>
        <source>%1 is unknown; the nearest are %2</source>
        <translation>%1 est inconnu&#xa0;; les plus proches sont %2</translation>
    </message>
    <message numerus="yes">
        <source>%n exported</source>
        <translation>
            <numerusform>%n exportée</numerusform>
            <numerusform>%n exportées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation>
            <numerusform>%n ignorée</numerusform>
            <numerusform>%n ignorées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n en échec</numerusform>
            <numerusform>%n en échec</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <translation>
            <numerusform>%n annulée</numerusform>
            <numerusform>%n annulées</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2, %3 s left</source>
        <translation>%1 sur %2, encore %3 s</translation>
    </message>
    <message>
        <source>%1 of %2, %3 min left</source>
        <translation>%1 sur %2, encore %3 min</translation>
    </message>
    <message>
        <source>%1 of %2, %3 h %4 min left</source>
        <translation>%1 sur %2, encore %3 h %4 min</translation>
    </message>
    <message>
        <source>Full-size JPEG</source>
        <translation>JPEG pleine taille</translation>
    </message>
    <message>
        <source>JPEG for the web</source>
        <translation>JPEG pour le web</translation>
    </message>
    <message>
        <source>TIFF for print</source>
        <translation>TIFF pour l’impression</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor saved settings; the nearest are %2</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne ni un fichier ni des réglages enregistrés&#xa0;; les plus proches sont %2</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; may be a comment or a part of the value; put a comment on a line of its own, or the value in quotes</source>
        <translation>%1 : « %2 » peut être un commentaire ou une partie de la valeur ; mettez le commentaire sur sa propre ligne, ou la valeur entre guillemets</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save the file as that</source>
        <translation>le texte n’est pas en UTF-8 ; enregistrez le fichier ainsi</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither [General] nor of the form key=value</source>
        <translation>« %1 » n’est ni [General] ni de la forme clé=valeur</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; the nearest are %2</source>
        <translation>clé inconnue « %1 » ; les plus proches sont %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has been set on line %2 already</source>
        <translation>« %1 » est déjà défini à la ligne %2</translation>
    </message>
    <message>
        <source>there are no export settings in it</source>
        <translation>il ne contient aucun réglage d’exportation</translation>
    </message>
    <message>
        <source>%1: a line break cannot be saved</source>
        <translation>%1 : un saut de ligne ne peut pas être enregistré</translation>
    </message>
    <message>
        <source>No colour is pushed outside this. Choose the space that you export to</source>
        <translation>Aucune couleur n’est poussée hors de cet espace. Choisissez celui de vos exports</translation>
    </message>
    <message>
        <source>unknown lens &apos;%1&apos;; the nearest are %2</source>
        <translation>objectif «&#xa0;%1&#xa0;» inconnu&#xa0;; les plus proches sont %2</translation>
    </message>
    <message>
        <source>Lens corrections</source>
        <translation>Corrections de l’objectif</translation>
    </message>
    <message>
        <source>Removes colour fringes by the lens&apos;s profile</source>
        <translation>Supprime les franges colorées d’après le profil de l’objectif</translation>
    </message>
    <message>
        <source>Vignetting midpoint</source>
        <translation>Milieu du vignetage</translation>
    </message>
    <message>
        <source>The photo&apos;s own, or any in lensfun&apos;s database. A part of a name lists them</source>
        <translation>Celui de la photo, ou tout autre de la base de Lensfun. Saisissez une partie d’un nom pour les lister</translation>
    </message>
    <message>
        <source>From the photo</source>
        <translation>Celui de la photo</translation>
    </message>
    <message>
        <source>Use the camera&apos;s corrections</source>
        <translation>Utiliser les corrections de l’appareil</translation>
    </message>
    <message>
        <source>What a zoom was set to. 0 takes it from the photo</source>
        <translation>La position du zoom. 0 reprend celle de la photo</translation>
    </message>
    <message>
        <source>The f-number, for vignetting. 0 takes it from the photo</source>
        <translation>Le nombre f, pour le vignetage. 0 reprend celui de la photo</translation>
    </message>
    <message>
        <source>There is no profile for the lens &apos;%1&apos; on this computer</source>
        <translation>Il n’y a pas de profil pour l’objectif «&#xa0;%1&#xa0;» sur cet ordinateur</translation>
    </message>
    <message>
        <source>only files whose names are in UTF-8 can be opened</source>
        <translation>seuls les fichiers dont le nom est en UTF-8 peuvent être ouverts</translation>
    </message>
    <message>
        <source>The OpenCL driver %1 crashed or hung as it started, and is not used. &apos;calotype-cli devices&apos; tries it again.</source>
        <translation>Le pilote OpenCL %1 a planté ou s’est bloqué au démarrage et n’est pas utilisé. &apos;calotype-cli devices&apos; le réessaie.</translation>
    </message>
    <message>
        <source>The OpenCL device is out of memory or has stopped working</source>
        <translation>Le périphérique OpenCL manque de mémoire ou ne fonctionne plus</translation>
    </message>
    <message>
        <source>The preferred device, %1, was not found. The best available one is used.</source>
        <translation>Le périphérique préféré, %1, est introuvable. Le meilleur disponible est utilisé.</translation>
    </message>
    <message>
        <source>%1 (with PoCL installed, the processor would take over)</source>
        <translation>%1 (si PoCL était installé, le processeur prendrait le relais)</translation>
    </message>
    <message>
        <source>%1 has failed, so the processor is used instead, which is slower: %2</source>
        <translation>%1 est en panne&#xa0;; le processeur, plus lent, prend le relais&#xa0;: %2</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a row of the history: the whole edit was reset</comment>
        <translation>Réinitialisation</translation>
    </message>
    <message>
        <source>Snapshot: %1</source>
        <translation>Instantané&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is a preset called “%1” already</source>
        <translation>Un préréglage nommé «&#xa0;%1&#xa0;» existe déjà</translation>
    </message>
    <message>
        <source>No OpenCL device was found, or its driver could not be loaded: install your graphics card&apos;s OpenCL driver, or PoCL to run on the processor (on Debian and Ubuntu, the package pocl-opencl-icd)</source>
        <translation>Aucun périphérique OpenCL n’a été trouvé, ou son pilote n’a pas pu être chargé&#xa0;: installez le pilote OpenCL de votre carte graphique, ou PoCL pour utiliser le processeur (sous Debian et Ubuntu, le paquet pocl-opencl-icd)</translation>
    </message>
    <message numerus="yes">
        <source>%1: only photos whose names are in UTF-8 can be opened; %n left out</source>
        <translation>
            <numerusform>%1&#xa0;: seules les photos dont le nom est en UTF-8 peuvent être ouvertes&#xa0;; %n ignorée</numerusform>
            <numerusform>%1&#xa0;: seules les photos dont le nom est en UTF-8 peuvent être ouvertes&#xa0;; %n ignorées</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>as against black and white</comment>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Portrait</source>
        <comment>a look for faces</comment>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Landscape</source>
        <comment>a look for scenery</comment>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Slide</source>
        <comment>reversal film</comment>
        <translation>Diapositive</translation>
    </message>
    <message>
        <source>it is a link to a file that is not there</source>
        <translation>c’est un lien vers un fichier qui n’existe pas</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no sharpening</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all metadata</comment>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>No location, serial numbers or faces</source>
        <translation>Sans lieu, numéros de série ni visages</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no metadata</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>None</source>
        <comment>colour label</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an RGB profile</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un profil RVB</translation>
    </message>
    <message>
        <source>unknown format &apos;%1&apos;; the formats are %2</source>
        <translation>format «&#xa0;%1&#xa0;» inconnu&#xa0;; les formats sont %2</translation>
    </message>
    <message>
        <source>the picture has %1 × %2 pixels, and the limit is %3 megapixels</source>
        <translation>l’image fait %1 × %2 pixels, et la limite est de %3 mégapixels</translation>
    </message>
    <message>
        <source>None</source>
        <comment>filter</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Screen</source>
        <comment>a blend mode</comment>
        <translation>Superposition</translation>
    </message>
    <message>
        <source>Blend</source>
        <comment>a mode that adds two pictures</comment>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>The file to lay over the photo, without its own edit. To use that, export it first</source>
        <translation>Le fichier à poser sur la photo, sans sa propre retouche. Pour l&apos;utiliser, exportez-le d&apos;abord</translation>
    </message>
    <message>
        <source>Gives a raw layer no corrections or camera profile, and sets its brightness automatically</source>
        <translation>Ne donne à un calque raw ni corrections ni profil d’appareil, et règle sa luminosité automatiquement</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>how a layer is sized</comment>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>aspect ratio</comment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Original</source>
        <comment>aspect ratio</comment>
        <translation>Original</translation>
    </message>
    <message>
        <source>Format</source>
        <comment>size of a film&apos;s frame</comment>
        <translation>Format</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>of a lens</comment>
        <translation>Profil</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n numbers is expected</source>
        <translation>
            <numerusform>une liste de %n nombre est attendue</numerusform>
            <numerusform>une liste de %n nombres est attendue</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it is longer than %n characters</source>
        <translation>
            <numerusform>le texte dépasse %n caractère</numerusform>
            <numerusform>le texte dépasse %n caractères</numerusform>
        </translation>
    </message>
    <message>
        <source>Blend</source>
        <comment>label of the list of blend modes</comment>
        <translation>Fusion</translation>
    </message>
    <message numerus="yes">
        <source>the file ends after %1 of its %n entries</source>
        <translation>
            <numerusform>le fichier se termine après %1 sur %n entrée</numerusform>
            <numerusform>le fichier se termine après %1 de ses %n entrées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are more than the %n entries that the size calls for</source>
        <translation>
            <numerusform>il y a plus que %n entrée prévue par la taille</numerusform>
            <numerusform>il y a plus que les %n entrées prévues par la taille</numerusform>
        </translation>
    </message>
    <message>
        <source>The most device memory to use, for all renders together.</source>
        <translation>La mémoire maximale du périphérique pour tous les rendus réunis.</translation>
    </message>
    <message>
        <source>another program has locked the folder</source>
        <translation>un autre programme a verrouillé le dossier</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither JSON nor a mask&apos;s name: the edit has no masks</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni du JSON ni le nom d’un masque&#xa0;: la retouche n’a aucun masque</translation>
    </message>
    <message>
        <source>there is no mask &apos;%1&apos;; the nearest are %2</source>
        <translation>il n’y a pas de masque «&#xa0;%1&#xa0;»&#xa0;; les plus proches sont %2</translation>
    </message>
    <message>
        <source>it is not of the form NAME=JSON</source>
        <translation>ce n’est pas de la forme NOM=JSON</translation>
    </message>
    <message>
        <source>a name is up to %1 printable characters</source>
        <translation>un nom compte au plus %1 caractères imprimables</translation>
    </message>
    <message>
        <source>there is a mask &apos;%1&apos; already</source>
        <translation>il y a déjà un masque « %1 »</translation>
    </message>
    <message>
        <source>a list is expected</source>
        <translation>une liste est attendue</translation>
    </message>
    <message>
        <source>a list of %1 is expected</source>
        <translation>une liste de %1 éléments est attendue</translation>
    </message>
    <message>
        <source>a list of at most %1 is expected</source>
        <translation>une liste d’au plus %1 éléments est attendue</translation>
    </message>
    <message>
        <source>a list of %1 to %2 is expected</source>
        <translation>une liste de %1 à %2 éléments est attendue</translation>
    </message>
    <message>
        <source>text is expected</source>
        <translation>un texte est attendu</translation>
    </message>
    <message>
        <source>there must be as many pressures as points</source>
        <translation>il faut autant de pressions que de points</translation>
    </message>
    <message>
        <source>an object may have %1 points</source>
        <translation>un objet peut avoir %1 points</translation>
    </message>
    <message>
        <source>a mask may have %1 parts</source>
        <translation>un masque peut avoir %1 parties</translation>
    </message>
    <message>
        <source>a mask may have %1 parts, with those of the masks in it</source>
        <translation>un masque peut avoir %1 parties, avec celles des masques qu’il contient</translation>
    </message>
    <message>
        <source>a brush may have %1 strokes</source>
        <translation>un pinceau peut avoir %1 traits</translation>
    </message>
    <message>
        <source>a mask&apos;s strokes may have %1 points</source>
        <translation>les traits d’un masque peuvent avoir %1 points</translation>
    </message>
    <message>
        <source>the edit has no asset &apos;%1&apos;</source>
        <translation>la retouche ne contient pas la ressource «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Mask %1: deleted</source>
        <translation>Masque %1&#xa0;: supprimé</translation>
    </message>
    <message>
        <source>Mask %1: renamed to %2</source>
        <translation>Masque %1&#xa0;: renommé en %2</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>Masque %1</translation>
    </message>
    <message>
        <source>The driver of %1 has crashed Calotype. Install PoCL, and the processor is used instead.</source>
        <translation>Le pilote de %1 a fait planter Calotype. Installez PoCL et le processeur prendra le relais.</translation>
    </message>
    <message>
        <source>The driver of %1 has crashed Calotype, so the processor is used instead, which is slower. To try the graphics card again, choose it in the preferences.</source>
        <translation>Le pilote de %1 a fait planter Calotype&#xa0;; le processeur, plus lent, prend le relais. Pour réessayer la carte graphique, choisissez-la dans les préférences.</translation>
    </message>
    <message>
        <source>there is no mask &apos;%1&apos;</source>
        <translation>il n’y a pas de masque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the mask &apos;%1&apos; cannot be a part of itself</source>
        <translation>le masque « %1 » ne peut pas faire partie de lui-même</translation>
    </message>
    <message>
        <source>it is not a sound PNG: %1</source>
        <translation>ce n’est pas un PNG valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>it is over the limit of %1 megapixels</source>
        <translation>l’image dépasse la limite de %1 mégapixels</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Capture time</source>
        <translation>Heure de capture</translation>
    </message>
    <message>
        <source>Another photo is now called “%1”. Check that “%2” is its sidecar.</source>
        <translation>Une autre photo s’appelle maintenant «&#xa0;%1&#xa0;». Vérifiez que «&#xa0;%2&#xa0;» est bien son fichier XMP.</translation>
    </message>
    <message>
        <source>The edit in “%1” was not moved to “%2”: %3</source>
        <translation>La retouche de «&#xa0;%1&#xa0;» n’a pas été déplacée vers «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (et %n autre)</numerusform>
            <numerusform>%1 (et %n autres)</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder is now %1</source>
        <translation>Le dossier est maintenant %1</translation>
    </message>
    <message>
        <source>“%1” is now “%2”</source>
        <translation>«&#xa0;%1&#xa0;» s’appelle maintenant «&#xa0;%2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) renamed</source>
        <translation>
            <numerusform>%n photo renommée</numerusform>
            <numerusform>%n photos renommées</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the folder has been moved or removed, or its drive is gone</source>
        <translation>%1&#xa0;: le dossier a été déplacé ou supprimé, ou son disque est absent</translation>
    </message>
    <message>
        <source>Moved or removed by another program: %1</source>
        <translation>Déplacé ou supprimé par un autre programme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetées</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Retouchées</translation>
    </message>
    <message>
        <source>Its changes are not in its sidecar yet</source>
        <translation>Ses modifications ne sont pas encore dans son fichier XMP</translation>
    </message>
    <message>
        <source>Edits are not saved. %1</source>
        <translation>Les retouches ne sont pas enregistrées. %1</translation>
    </message>
    <message>
        <source>Edits are kept on this computer until the sidecar can take them. %1</source>
        <translation>Les retouches sont conservées sur cet ordinateur jusqu’à ce que le fichier XMP puisse les recevoir. %1</translation>
    </message>
    <message>
        <source>The sidecar is left as it is until it is mended or moved away. %1</source>
        <translation>Le fichier XMP est laissé tel quel jusqu’à ce qu’il soit réparé ou déplacé. %1</translation>
    </message>
    <message>
        <source>a point at least %1 to the right of the one before is expected</source>
        <translation>un point situé au moins %1 à droite du précédent est attendu</translation>
    </message>
    <message>
        <source>no camera can have these figures</source>
        <translation>aucun appareil ne peut avoir ces valeurs</translation>
    </message>
    <message>
        <source>the asset &apos;%1&apos; is damaged</source>
        <translation>la ressource «&#xa0;%1&#xa0;» est endommagée</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a newer Calotype</source>
        <translation>«&#xa0;%1&#xa0;» nécessite un Calotype plus récent</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be an operator&apos;s name</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être le nom d’un opérateur</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos;</source>
        <translation>masque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the change does not fit the steps before it</source>
        <translation>la modification ne correspond pas aux étapes précédentes</translation>
    </message>
    <message>
        <source>%1: it has unsaved changes of its own</source>
        <translation>%1&#xa0;: elle a ses propres modifications non enregistrées</translation>
    </message>
    <message>
        <source>%1: removed</source>
        <translation>%1&#xa0;: supprimé</translation>
    </message>
    <message>
        <source>%1: it may belong to another photo, so it is not written until it is moved or changed</source>
        <translation>%1&#xa0;: il appartient peut-être à une autre photo&#xa0;; il ne sera écrit qu’une fois déplacé ou modifié</translation>
    </message>
    <message>
        <source>its drive has no trash, and none can be made at %1</source>
        <translation>son disque n’a pas de corbeille, et aucune ne peut être créée dans %1</translation>
    </message>
    <message>
        <source>another file has its name now</source>
        <translation>un autre fichier porte maintenant son nom</translation>
    </message>
    <message>
        <source>Its colour space (primaries %1, transfer %2) is not supported, so its colours may be wrong.</source>
        <translation>Son espace de couleur (primaires %1, transfert %2) n’est pas pris en charge ; ses couleurs peuvent être fausses.</translation>
    </message>
    <message>
        <source>libheif has no AV1 encoder to write AVIF with: install one (on Debian and Ubuntu, the package libheif-plugin-aomenc)</source>
        <translation>libheif n’a pas d’encodeur AV1 pour écrire de l’AVIF : installez-en un (sous Debian et Ubuntu, le paquet libheif-plugin-aomenc)</translation>
    </message>
    <message>
        <source>the camera profile&apos;s %1 is not valid</source>
        <translation>%1 du profil d’appareil n’est pas valide</translation>
    </message>
    <message>
        <source>this is not a DCP camera profile</source>
        <translation>ce n’est pas un profil d’appareil DCP</translation>
    </message>
    <message>
        <source>a camera profile is at most %1 MB</source>
        <translation>un profil d’appareil fait au plus %1 Mo</translation>
    </message>
    <message>
        <source>The file&apos;s corrections in OpcodeList%1 cannot be read, so the picture may be wrong.</source>
        <translation>Les corrections du fichier dans OpcodeList%1 sont illisibles ; l’image peut être fausse.</translation>
    </message>
    <message>
        <source>the layout of its samples is not valid</source>
        <translation>la disposition de ses échantillons n’est pas valide</translation>
    </message>
    <message>
        <source>this DNG&apos;s kind of %1-bit sample is not supported</source>
        <translation>le type d’échantillon de %1 bits de ce DNG n’est pas pris en charge</translation>
    </message>
    <message>
        <source>a DNG whose tiles are stored in blocks is not supported</source>
        <translation>un DNG dont les tuiles sont stockées en blocs n’est pas pris en charge</translation>
    </message>
    <message>
        <source>its black or white level is not valid</source>
        <translation>son niveau de noir ou de blanc n’est pas valide</translation>
    </message>
    <message>
        <source>this kind of %1 × %2 mosaic is not supported</source>
        <translation>ce type de mosaïque de %1 × %2 n’est pas pris en charge</translation>
    </message>
    <message>
        <source>this DNG&apos;s way of storing the samples of an unusual sensor is not supported</source>
        <translation>la façon dont ce DNG stocke les échantillons d’un capteur inhabituel n’est pas prise en charge</translation>
    </message>
    <message>
        <source>The file requires a correction that was not applied (DNG opcode %1), so the picture may be wrong.</source>
        <translation>Le fichier exige une correction qui n’a pas été appliquée (opcode DNG %1) ; l’image peut être fausse.</translation>
    </message>
    <message>
        <source>a DNG with more than %1 opcodes in a list is not supported</source>
        <translation>un DNG de plus de %1 opcodes dans une liste n’est pas pris en charge</translation>
    </message>
    <message>
        <source>its gain maps or other opcodes are not valid</source>
        <translation>ses cartes de gain ou autres opcodes ne sont pas valides</translation>
    </message>
    <message>
        <source>The file&apos;s gain table cannot be read, so the picture may be too dark.</source>
        <translation>La table de gain du fichier est illisible ; l’image peut être trop sombre.</translation>
    </message>
    <message>
        <source>a tile does not fit its picture</source>
        <translation>une tuile ne tient pas dans son image</translation>
    </message>
    <message>
        <source>this DNG&apos;s predictor (%1) is not supported</source>
        <translation>le prédicteur de ce DNG (%1) n’est pas pris en charge</translation>
    </message>
    <message>
        <source>a tile cannot be decoded as JPEG</source>
        <translation>une tuile ne peut pas être décodée en JPEG</translation>
    </message>
    <message>
        <source>a tile cannot be decoded as JPEG XL</source>
        <translation>une tuile ne peut pas être décodée en JPEG XL</translation>
    </message>
    <message>
        <source>GoPro&apos;s GPR compression (VC-5) is not supported; convert the file with Adobe DNG Converter</source>
        <translation>la compression GPR de GoPro (VC-5) n’est pas prise en charge ; convertissez le fichier avec Adobe DNG Converter</translation>
    </message>
    <message>
        <source>this DNG&apos;s compression (%1) is not supported</source>
        <translation>la compression de ce DNG (%1) n’est pas prise en charge</translation>
    </message>
    <message>
        <source>a tile is missing</source>
        <translation>il manque une tuile</translation>
    </message>
    <message>
        <source>Only its colour matrices are used, as %1.</source>
        <translation>Seules ses matrices de couleur sont utilisées, car %1.</translation>
    </message>
    <message>
        <source>Neither the file nor LibRaw %1 has a colour matrix for this camera, so its colours are an estimate. A DCP profile or a newer LibRaw would give the right ones.</source>
        <translation>Ni le fichier ni LibRaw %1 n’ont de matrice de couleur pour cet appareil ; ses couleurs sont donc estimées. Un profil DCP ou un LibRaw plus récent donnerait les bonnes.</translation>
    </message>
    <message>
        <source>The file has no white balance, so that is an estimate.</source>
        <translation>Le fichier n’a pas de balance des blancs ; elle est donc estimée.</translation>
    </message>
    <message>
        <source>a DNG in the BigTIFF format is not supported</source>
        <translation>un DNG au format BigTIFF n’est pas pris en charge</translation>
    </message>
    <message>
        <source>a DNG with JPEG XL compression</source>
        <translation>un DNG à compression JPEG XL</translation>
    </message>
    <message>
        <source>It turns black in the middle of a row, as after a copy that was interrupted.</source>
        <translation>Elle devient noire au milieu d’une ligne, comme après une copie interrompue.</translation>
    </message>
    <message>
        <source>Not needed while Noise reduction is on</source>
        <translation>Inutile tant que Réduction du bruit est activée</translation>
    </message>
    <message>
        <source>Colour noise</source>
        <translation>Bruit de couleur</translation>
    </message>
    <message>
        <source>Removes coloured speckles and blotches, and leaves the grain</source>
        <translation>Supprime les points et les taches colorés, et laisse le grain</translation>
    </message>
    <message>
        <source>At 50 it goes by the noise that it measured. Higher smooths more</source>
        <translation>À 50, il suit le bruit mesuré. Plus haut, il lisse davantage</translation>
    </message>
    <message>
        <source>selecting a subject or an object needs a model, which is not on this computer: choose Subject under Masks in the window, or run &apos;calotype-cli models --download&apos;</source>
        <translation>sélectionner un sujet ou un objet demande un modèle absent de cet ordinateur : choisissez Sujet sous Masques dans la fenêtre, ou lancez « calotype-cli models --download »</translation>
    </message>
    <message>
        <source>it is damaged; leave it out to have the stroke filled afresh</source>
        <translation>il est endommagé ; omettez-le pour que le trait soit rempli de nouveau</translation>
    </message>
    <message>
        <source>a stroke may have at most %1 points</source>
        <translation>un trait peut avoir au plus %1 points</translation>
    </message>
    <message>
        <source>stroke %1 is too large: one may cover %2 megapixels</source>
        <translation>le trait %1 est trop grand : un trait peut couvrir %2 mégapixels</translation>
    </message>
    <message>
        <source>the strokes are too large: together they may cover %1 megapixels</source>
        <translation>les traits sont trop grands : ensemble, ils peuvent couvrir %1 mégapixels</translation>
    </message>
    <message>
        <source>stroke %1 leaves nothing to copy from</source>
        <translation>le trait %1 ne laisse rien à copier</translation>
    </message>
    <message>
        <source>An object needs a point that is on it</source>
        <translation>Un objet demande un point situé dessus</translation>
    </message>
    <message>
        <source>An object can have at most %1 points of each kind</source>
        <translation>Un objet peut avoir au plus %1 points de chaque sorte</translation>
    </message>
    <message>
        <source>A point of the object is outside the picture</source>
        <translation>Un point de l’objet est hors de l’image</translation>
    </message>
    <message>
        <source>Selecting a subject or an object needs the selection model</source>
        <translation>Sélectionner un sujet ou un objet demande le modèle de sélection</translation>
    </message>
    <message>
        <source>A selection needs a picture in 8-bit RGB</source>
        <translation>Une sélection demande une image RVB sur 8 bits</translation>
    </message>
    <message>
        <source>the server has stopped answering</source>
        <translation>le serveur ne répond plus</translation>
    </message>
    <message>
        <source>the server sent a different or damaged file</source>
        <translation>le serveur a envoyé un fichier différent ou endommagé</translation>
    </message>
    <message>
        <source>the server&apos;s redirects cannot be followed</source>
        <translation>les redirections du serveur ne peuvent pas être suivies</translation>
    </message>
    <message>
        <source>%1 could not be downloaded</source>
        <translation>%1 n’a pas pu être téléchargé</translation>
    </message>
    <message>
        <source>Selecting a subject or an object needs ONNX Runtime 1.%1 or later, which is not installed</source>
        <translation>Sélectionner un sujet ou un objet demande ONNX Runtime 1.%1 ou ultérieur, qui n’est pas installé</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not %2. Delete it and download the model again</source>
        <translation>%1 est endommagé ou n’est pas %2. Supprimez-le et téléchargez de nouveau le modèle</translation>
    </message>
    <message>
        <source>Selecting a subject or an object needs ONNX Runtime, which this build of Calotype lacks</source>
        <translation>Sélectionner un sujet ou un objet demande ONNX Runtime, qui manque à cette version de Calotype</translation>
    </message>
    <message>
        <source>This edit does not fit %1 MB of device memory, so it was given %2 MB</source>
        <translation>Cette retouche ne tient pas dans %1 Mo de mémoire de l&apos;appareil et a donc reçu %2 Mo</translation>
    </message>
    <message>
        <source>%1: the disk is full</source>
        <translation>%1&#xa0;: le disque est plein</translation>
    </message>
    <message>
        <source>%1: cannot write there: %2</source>
        <translation>%1&#xa0;: écriture impossible&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: cannot read it: %2</source>
        <translation>%1&#xa0;: lecture impossible&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: its copy in %2 differs from it, so a drive or a cable may be faulty</source>
        <translation>%1&#xa0;: sa copie dans %2 est différente, un disque ou un câble est peut-être défectueux</translation>
    </message>
    <message>
        <source>%1: cannot move it to %2: %3</source>
        <translation>%1&#xa0;: déplacement vers %2 impossible&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: cannot make this folder: %2</source>
        <translation>%1&#xa0;: création du dossier impossible&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n video(s)</source>
        <translation>
            <numerusform>%n vidéo</numerusform>
            <numerusform>%n vidéos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: its name is not in UTF-8</source>
        <translation>%1&#xa0;: son nom n’est pas en UTF-8</translation>
    </message>
    <message>
        <source>%1: there is no permission to read this folder</source>
        <translation>%1&#xa0;: la lecture de ce dossier n’est pas autorisée</translation>
    </message>
    <message>
        <source>%1 cannot be given the name %2, as another file has it</source>
        <translation>%1 ne peut pas recevoir le nom %2, car un autre fichier le porte</translation>
    </message>
    <message>
        <source>%1 has been kept, as %2 is no longer the same</source>
        <translation>%1 a été conservé, car %2 n’est plus identique</translation>
    </message>
    <message>
        <source>%1: another program has just renamed or changed it</source>
        <translation>%1&#xa0;: un autre programme vient de la renommer ou de la modifier</translation>
    </message>
    <message>
        <source>%1. Some files have temporary names until Calotype is started again.</source>
        <translation>%1. Certains fichiers ont un nom temporaire jusqu’au prochain démarrage de Calotype.</translation>
    </message>
    <message>
        <source>A move was interrupted, and %1</source>
        <translation>Un déplacement a été interrompu&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: it is inside what is being imported, which is never written</source>
        <translation>%1&#xa0;: se trouve dans la source de l’import, où rien n’est jamais écrit</translation>
    </message>
    <message>
        <source>%1: there is a file of this name already</source>
        <translation>%1&#xa0;: un fichier de ce nom existe déjà</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1&#xa0;: ce dossier n’existe pas</translation>
    </message>
    <message>
        <source>no folder to import to is given</source>
        <translation>aucun dossier de destination n’est indiqué</translation>
    </message>
    <message>
        <source>%1: it is not a folder</source>
        <translation>%1&#xa0;: ce n’est pas un dossier</translation>
    </message>
    <message>
        <source>%1: the second copy needs a folder of its own</source>
        <translation>%1&#xa0;: la seconde copie demande son propre dossier</translation>
    </message>
    <message numerus="yes">
        <source>Files: %n imported</source>
        <translation>
            <numerusform>Fichiers&#xa0;: %n importé</numerusform>
            <numerusform>Fichiers&#xa0;: %n importés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n there already</source>
        <translation>
            <numerusform>%n déjà présent</numerusform>
            <numerusform>%n déjà présents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backed up</source>
        <translation>
            <numerusform>%n sauvegardé</numerusform>
            <numerusform>%n sauvegardés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still to be copied</source>
        <translation>
            <numerusform>%n encore à copier</numerusform>
            <numerusform>%n encore à copier</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: there are no photos or videos in it</source>
        <translation>%1&#xa0;: ne contient ni photo ni vidéo</translation>
    </message>
    <message>
        <source>%1: it is a link, which would break in another folder</source>
        <translation>%1&#xa0;: c’est un lien, qui serait rompu dans un autre dossier</translation>
    </message>
    <message>
        <source>%1: it has too many files to be a folder of presets</source>
        <translation>%1 : il contient trop de fichiers pour un dossier de préréglages</translation>
    </message>
    <message>
        <source>%1: there are no presets in this folder</source>
        <translation>%1 : il n’y a pas de préréglages dans ce dossier</translation>
    </message>
    <message>
        <source>Only in part: lines lean too far</source>
        <translation>En partie&#xa0;: lignes trop penchées</translation>
    </message>
    <message>
        <source>No lines to straighten by</source>
        <translation>Aucune ligne pour redresser</translation>
    </message>
    <message>
        <source>Only levelled: too few verticals</source>
        <translation>Niveau seul&#xa0;: trop peu de verticales</translation>
    </message>
    <message>
        <source>Only verticals: no clear wall</source>
        <translation>Verticales seules&#xa0;: pas de mur net</translation>
    </message>
    <message>
        <source>Adds grain, and leaves the colours as they are. Judge it at 100%</source>
        <translation>Ajoute du grain sans toucher aux couleurs. À juger à 100 %</translation>
    </message>
    <message>
        <source>How much grain is added</source>
        <translation>La quantité de grain ajoutée</translation>
    </message>
    <message>
        <source>From fine to coarse</source>
        <translation>De fin à gros</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosité</translation>
    </message>
    <message>
        <source>From even to clumped</source>
        <translation>De régulier à aggloméré</translation>
    </message>
    <message>
        <source>%1: this is not a table of cameras</source>
        <translation>%1 : ce n’est pas une table d’appareils</translation>
    </message>
    <message>
        <source>A preset that selects or removes something cannot be a camera&apos;s default</source>
        <translation>Un préréglage qui sélectionne ou supprime quelque chose ne peut pas être celui par défaut d’un appareil</translation>
    </message>
    <message>
        <source>The camera&apos;s default preset cannot be used</source>
        <translation>Impossible d’utiliser le préréglage par défaut de l’appareil</translation>
    </message>
    <message>
        <source>%1: none of its settings has an equal here: %2</source>
        <translation>%1 : aucun de ses réglages n’a d’équivalent ici : %2</translation>
    </message>
    <message>
        <source>it is a Lightroom template, but not a Develop preset</source>
        <translation>c’est un modèle Lightroom, mais pas un préréglage de développement</translation>
    </message>
    <message>
        <source>None</source>
        <comment>paper</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Négatif</translation>
    </message>
    <message>
        <source>Inverts a scan of colour or black-and-white negative film</source>
        <translation>Inverse la numérisation d&apos;un négatif couleur ou noir et blanc</translation>
    </message>
    <message>
        <source>A black-and-white film gives a positive with no colour at all</source>
        <translation>Un film noir et blanc donne un positif sans aucune couleur</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Tel que détecté</translation>
    </message>
    <message>
        <source>Calibration</source>
        <extracomment>A panel in Lightroom</extracomment>
        <translation>Étalonnage</translation>
    </message>
    <message>
        <source>The film&apos;s base, and the tones of the frame that the roll goes by</source>
        <translation>Le support du film, et les tons de la vue de référence de la pellicule</translation>
    </message>
    <message>
        <source>Same for the roll</source>
        <translation>Tout le film</translation>
    </message>
    <message>
        <source>What a photo takes from a pasted calibration. It measures the rest itself</source>
        <translation>Ce qu&apos;une photo reprend d&apos;un étalonnage collé. Elle mesure le reste elle-même</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Base and colour</source>
        <translation>Support et couleur</translation>
    </message>
    <message>
        <source>Brightness too</source>
        <translation>Luminosité aussi</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Luminosité</translation>
    </message>
    <message>
        <source>Reaches all the detail that the film has</source>
        <translation>Atteint tous les détails que contient le film</translation>
    </message>
    <message>
        <source>That is too dark for unexposed film</source>
        <translation>C&apos;est trop sombre pour du film non exposé</translation>
    </message>
    <message>
        <source>Transform</source>
        <extracomment>A panel in Lightroom</extracomment>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number</source>
        <translation>%1 : « %2 » n’est pas un nombre</translation>
    </message>
    <message>
        <source>line %1 is not as in a Lightroom preset</source>
        <translation>la ligne %1 ne correspond pas à un préréglage Lightroom</translation>
    </message>
    <message>
        <source>its tables are nested more than %1 deep</source>
        <translation>ses tables sont imbriquées sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>Film and paper</source>
        <translation>Film et papier</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>there is no program &apos;%1&apos;</source>
        <translation>il n’y a pas de programme « %1 »</translation>
    </message>
    <message>
        <source>It is not enlarged, so it has only %1 ppi at this size.</source>
        <translation>Elle n’est pas agrandie et n’a donc que %1 ppp à cette taille.</translation>
    </message>
    <message>
        <source>even at the lowest quality the file has %1 kB; choose fewer pixels or a higher limit</source>
        <translation>même à la qualité la plus basse, le fichier fait %1 ko ; choisissez moins de pixels ou une limite plus haute</translation>
    </message>
    <message>
        <source>To fit the limit, its quality is only %1. With fewer pixels it would look better.</source>
        <translation>Pour respecter la limite, sa qualité n’est que de %1. Avec moins de pixels, elle serait plus belle.</translation>
    </message>
    <message>
        <source>a print may have at most %1 MB of pictures; print up to %2 of these photos at a time, or at a lower resolution</source>
        <translation>une impression peut contenir au plus %1 Mo d’images ; imprimez jusqu’à %2 de ces photos à la fois, ou à une résolution plus basse</translation>
    </message>
    <message>
        <source>no photo is given</source>
        <translation>aucune photo n’est indiquée</translation>
    </message>
    <message>
        <source>the print could not be made</source>
        <translation>l’impression n’a pas pu être faite</translation>
    </message>
    <message>
        <source>the export would have more than %1 megapixels</source>
        <translation>l’export aurait plus de %1 mégapixels</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size such as 2048, 1920x1080, 15x10cm or 6x4in</source>
        <translation>« %1 » n’est pas une taille comme 2048, 1920x1080, 15x10cm ou 6x4in</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a width such as 5mm, 0.25in, 20px or 3%</source>
        <translation>« %1 » n’est pas une largeur comme 5mm, 0.25in, 20px ou 3%</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a file size such as 500kB or 2MB</source>
        <translation>« %1 » n’est pas une taille de fichier comme 500kB ou 2MB</translation>
    </message>
    <message>
        <source>no font that is installed has all the letters of &apos;%1&apos;</source>
        <translation>aucune police installée n’a tous les caractères de « %1 »</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top centre</source>
        <translation>En haut au centre</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Middle left</source>
        <translation>Au milieu à gauche</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>Au centre</translation>
    </message>
    <message>
        <source>Middle right</source>
        <translation>Au milieu à droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom centre</source>
        <translation>En bas au centre</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>%1: a raw cannot be a watermark</source>
        <translation>%1 : un raw ne peut pas servir de filigrane</translation>
    </message>
    <message>
        <source>%1: a watermark may have at most %2 megapixels</source>
        <translation>%1 : un filigrane peut avoir au plus %2 mégapixels</translation>
    </message>
    <message>
        <source>the text may have at most %1 letters</source>
        <translation>le texte peut avoir au plus %1 caractères</translation>
    </message>
    <message>
        <source>this program has no fonts</source>
        <translation>ce programme n’a pas de polices</translation>
    </message>
    <message>
        <source>its description is damaged</source>
        <translation>sa description est endommagée</translation>
    </message>
    <message>
        <source>it is of a newer kind</source>
        <translation>elle est d’un type plus récent</translation>
    </message>
    <message>
        <source>it is missing from the file</source>
        <translation>elle manque dans le fichier</translation>
    </message>
    <message>
        <source>it leads from HDR to an ordinary picture</source>
        <translation>elle mène du HDR à une image ordinaire</translation>
    </message>
    <message>
        <source>its figures make no sense</source>
        <translation>ses valeurs n’ont pas de sens</translation>
    </message>
    <message>
        <source>its %1 × %2 pixels do not fit the picture</source>
        <translation>ses %1 × %2 pixels ne correspondent pas à l’image</translation>
    </message>
    <message>
        <source>Its HDR gain map cannot be used, so it is an ordinary photo: %1.</source>
        <translation>Sa carte de gain HDR est inutilisable, c’est donc une photo ordinaire : %1.</translation>
    </message>
    <message>
        <source>a merge needs at least two photos</source>
        <translation>une fusion demande au moins deux photos</translation>
    </message>
    <message>
        <source>%1 photos are too many for this merge; the limit is %2</source>
        <translation>%1 photos, c’est trop pour cette fusion&#xa0;; la limite est de %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 est indiqué deux fois</translation>
    </message>
    <message>
        <source>%1 exists already, and is no merge, so it is never replaced</source>
        <translation>%1 existe déjà et n’est pas une fusion, il n’est donc jamais remplacé</translation>
    </message>
    <message>
        <source>%1 exists already, and is replaced only with --overwrite</source>
        <translation>%1 existe déjà, et n’est remplacé qu’avec --overwrite</translation>
    </message>
    <message>
        <source>%1 is no folder that can be written to</source>
        <translation>%1 n’est pas un dossier accessible en écriture</translation>
    </message>
    <message>
        <source>%1: the name of a merge must end in .dng</source>
        <translation>%1&#xa0;: le nom d’une fusion doit finir par .dng</translation>
    </message>
    <message>
        <source>%1 has changed during the merge</source>
        <translation>%1 a changé pendant la fusion</translation>
    </message>
    <message>
        <source>there is not enough memory to merge these photos</source>
        <translation>la mémoire ne suffit pas pour fusionner ces photos</translation>
    </message>
    <message>
        <source>%1: a photo must be at least %2 pixels each way to be merged</source>
        <translation>%1&#xa0;: pour être fusionnée, une photo doit avoir au moins %2 pixels de côté</translation>
    </message>
    <message>
        <source>merging photos of this size takes %1 GB of memory, which this computer does not have</source>
        <translation>fusionner des photos de cette taille demande %1 Go de mémoire, que cet ordinateur n’a pas</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be merged, as only one of them is a raw</source>
        <translation>%1 et %2 ne peuvent pas être fusionnés, car un seul est un raw</translation>
    </message>
    <message>
        <source>%1 and %2 are from different cameras</source>
        <translation>%1 et %2 viennent d’appareils différents</translation>
    </message>
    <message>
        <source>%1 and %2 are of different sizes</source>
        <translation>%1 et %2 sont de tailles différentes</translation>
    </message>
    <message>
        <source>%1 and %2 are in different colour spaces</source>
        <translation>%1 et %2 sont dans des espaces colorimétriques différents</translation>
    </message>
    <message>
        <source>%1 and %2 have nothing in common that is neither black nor white</source>
        <translation>%1 et %2 n’ont rien en commun qui ne soit ni noir ni blanc</translation>
    </message>
    <message>
        <source>%1 and %2 do not show the same view</source>
        <translation>%1 et %2 ne montrent pas la même vue</translation>
    </message>
    <message>
        <source>the photos have the same exposure, so they are no bracket</source>
        <translation>les photos ont la même exposition, ce n’est donc pas un bracketing</translation>
    </message>
    <message>
        <source>%1 and %2 differ too much in exposure for a focus stack</source>
        <translation>%1 et %2 diffèrent trop en exposition pour une pile de mises au point</translation>
    </message>
    <message>
        <source>The scan is overexposed there</source>
        <translation>La numérisation est surexposée à cet endroit</translation>
    </message>
    <message>
        <source>%1: this edit has one of the photos as a layer, and cannot be given its new name, as it is read-only or a link</source>
        <translation>%1 : cette retouche utilise l&apos;une des photos comme calque et ne peut pas recevoir son nouveau nom, car elle est en lecture seule ou est un lien</translation>
    </message>
    <message>
        <source>Add a detail of the photo to the name</source>
        <translation>Ajouter au nom une information de la photo</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1 (ancien)</translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation>Aberration chromatique</translation>
    </message>
    <message>
        <source>Removes the colour fringes that it measures on a raw&apos;s edges, with no lens profile</source>
        <translation>Supprime les franges colorées mesurées sur les contours d’un raw, sans profil d’objectif</translation>
    </message>
    <message>
        <source>How much of the fringes to remove</source>
        <translation>La part des franges à supprimer</translation>
    </message>
</context>
<context>
    <name>calotype::TintWheel</name>
    <message>
        <source>Drag towards a colour to tint these tones. Double-click for none</source>
        <translation>Faites glisser vers une couleur pour teinter ces tons. Double-cliquez pour la retirer</translation>
    </message>
</context>
<context>
    <name>calotype::ToolTicks</name>
    <message>
        <source>All settings of %1</source>
        <translation>Tous les réglages de %1</translation>
    </message>
</context>
<context>
    <name>calotype::ToolsColumn</name>
    <message>
        <source>Modes</source>
        <translation>Modes</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>The mode with the tools for the whole picture</extracomment>
        <translation>Retoucher</translation>
    </message>
    <message>
        <source>The tools for the whole picture (Escape)</source>
        <translation>Les outils pour toute l’image (Échap)</translation>
    </message>
</context>
<context>
    <name>calotype::UndoStack</name>
    <message>
        <source>Going to a step of the history</source>
        <translation>Saut dans l&apos;historique</translation>
    </message>
</context>
<context>
    <name>calotype::UprightTool</name>
    <message>
        <source>Finding lines…</source>
        <translation>Recherche des lignes…</translation>
    </message>
    <message>
        <source>Drag along something that should be vertical or level</source>
        <translation>Tracez le long d’un élément qui doit être vertical ou horizontal</translation>
    </message>
    <message>
        <source>Draw a second line that runs the same way, to correct the perspective</source>
        <translation>Tracez une deuxième ligne dans la même direction pour corriger la perspective</translation>
    </message>
    <message>
        <source>Draw another line, or drag the end of one to correct it</source>
        <translation>Tracez une autre ligne, ou faites glisser l’extrémité d’une ligne pour la corriger</translation>
    </message>
</context>
<context>
    <name>calotype::ViewBar</name>
    <message>
        <source>1:1</source>
        <translation>1:1</translation>
    </message>
    <message>
        <source>HDR</source>
        <translation>HDR</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>calotype::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation>Forme d’onde</translation>
    </message>
</context>
<context>
    <name>calotype::Welcome</name>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Open photo…</source>
        <translation>Ouvrir une photo…</translation>
    </message>
    <message>
        <source>Open the library</source>
        <translation>Ouvrir la bibliothèque</translation>
    </message>
    <message>
        <source>All the photos in your favourite folders, with your collections and searches</source>
        <translation>Toutes les photos de vos dossiers favoris, avec vos collections et recherches</translation>
    </message>
    <message>
        <source>Import from a card…</source>
        <translation>Importer depuis une carte…</translation>
    </message>
    <message>
        <source>Start with a folder of photos</source>
        <translation>Commencez par un dossier de photos</translation>
    </message>
    <message>
        <source>Open one, or drop it here. Its photos stay where they are.</source>
        <translation>Ouvrez-en un ou déposez-le ici. Ses photos restent à leur place.</translation>
    </message>
    <message>
        <source>Edits are saved as you go, and originals are never changed. %1 opens the guide.</source>
        <translation>Les retouches sont enregistrées au fur et à mesure, et les originaux ne sont jamais modifiés. %1 ouvre le guide.</translation>
    </message>
    <message>
        <source>Recent folders</source>
        <translation>Dossiers récents</translation>
    </message>
</context>
<context>
    <name>calotype::WhiteBalanceControl</name>
    <message>
        <source>Pick a grey</source>
        <translation>Prélever un gris</translation>
    </message>
    <message>
        <source>Click or drag over something that should be grey or white. Escape ends</source>
        <translation>Cliquez ou faites glisser sur une zone censée être grise ou blanche. Échap termine</translation>
    </message>
    <message>
        <source>Click or drag over something grey</source>
        <translation>Cliquez ou faites glisser sur une zone grise</translation>
    </message>
</context>
</TS>
