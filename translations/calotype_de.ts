<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>calotype::AboutDialog</name>
    <message>
        <source>About Calotype</source>
        <translation>Über Calotype</translation>
    </message>
    <message>
        <source>A non-destructive raw photo editor. What you see is what you export.</source>
        <translation>Ein nicht-destruktiver Raw-Entwickler. Was zu sehen ist, wird auch exportiert.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder neuer. Ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>Made with Qt %1, OpenCL, LibRaw, Little CMS, Exiv2 and Lensfun.</source>
        <translation>Entwickelt mit Qt %1, OpenCL, LibRaw, Little CMS, Exiv2 und Lensfun.</translation>
    </message>
</context>
<context>
    <name>calotype::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import film profiles…</source>
        <translation>Filmprofile &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Co&amp;mpress history…</source>
        <translation>&amp;Verlauf zusammenfassen…</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Foto</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>&amp;Zuschneiden</translation>
    </message>
    <message>
        <source>&amp;Straighten</source>
        <translation>&amp;Ausrichten</translation>
    </message>
    <message>
        <source>Turn &amp;left</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>Verg&amp;leichen</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;100%</source>
        <translation>&amp;100&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Switch between fit and 100%</source>
        <translation>&amp;Zoom umschalten</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Show &amp;panels</source>
        <translation>&amp;Seitenleisten anzeigen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Open photo…</source>
        <translation>&amp;Foto öffnen…</translation>
    </message>
    <message>
        <source>Import from a car&amp;d…</source>
        <translation>Von einer &amp;Karte importieren…</translation>
    </message>
    <message>
        <source>Export &amp;as last time</source>
        <translation>&amp;Wie zuletzt exportieren</translation>
    </message>
    <message>
        <source>Show e&amp;xports</source>
        <translation>E&amp;xporte anzeigen</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Edit in another pro&amp;gram</source>
        <translation>In anderem Pro&amp;gramm bearbeiten</translation>
    </message>
    <message>
        <source>C&amp;hoose the other program…</source>
        <translation>Das andere Programm wä&amp;hlen…</translation>
    </message>
    <message>
        <source>Import &amp;presets…</source>
        <translation>&amp;Vorgaben importieren…</translation>
    </message>
    <message>
        <source>Import a folder of prese&amp;ts…</source>
        <translation>Ordner &amp;mit Vorgaben importieren…</translation>
    </message>
    <message>
        <source>Import a folder of fi&amp;lm profiles…</source>
        <translation>Ordner mit Film&amp;profilen importieren…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Copy settings</source>
        <translation>Einstellungen &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy c&amp;hosen settings…</source>
        <translation>Bestimmte Einstellun&amp;gen kopieren…</translation>
    </message>
    <message>
        <source>&amp;Paste settings</source>
        <translation>Einstellungen e&amp;infügen</translation>
    </message>
    <message>
        <source>R&amp;eset the edit</source>
        <translation>Bearbeitung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Keep the selection in step</source>
        <translation>Auswahl synchron &amp;halten</translation>
    </message>
    <message>
        <source>Match e&amp;xposure</source>
        <translation>&amp;Belichtung angleichen</translation>
    </message>
    <message>
        <source>Convert &amp;Lightroom&apos;s edits</source>
        <translation>&amp;Lightroom-Bearbeitungen umwandeln</translation>
    </message>
    <message>
        <source>&amp;Save as preset…</source>
        <translation>Als Vorgabe &amp;speichern…</translation>
    </message>
    <message>
        <source>Take a s&amp;napshot</source>
        <translation>Sch&amp;nappschuss anlegen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find a tool</source>
        <translation>Werkzeug s&amp;uchen</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Voreinstellungen…</translation>
    </message>
    <message>
        <source>&amp;Cull</source>
        <translation>&amp;Sichten</translation>
    </message>
    <message>
        <source>&amp;Previous photo</source>
        <translation>&amp;Voriges Foto</translation>
    </message>
    <message>
        <source>&amp;Next photo</source>
        <translation>&amp;Nächstes Foto</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Keine Sterne</translation>
    </message>
    <message>
        <source>1 star</source>
        <translation>1 Stern</translation>
    </message>
    <message>
        <source>2 stars</source>
        <translation>2 Sterne</translation>
    </message>
    <message>
        <source>3 stars</source>
        <translation>3 Sterne</translation>
    </message>
    <message>
        <source>4 stars</source>
        <translation>4 Sterne</translation>
    </message>
    <message>
        <source>5 stars</source>
        <translation>5 Sterne</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>&amp;Ablehnen</translation>
    </message>
    <message>
        <source>Red label</source>
        <translation>Rot markieren</translation>
    </message>
    <message>
        <source>Yellow label</source>
        <translation>Gelb markieren</translation>
    </message>
    <message>
        <source>Green label</source>
        <translation>Grün markieren</translation>
    </message>
    <message>
        <source>Blue label</source>
        <translation>Blau markieren</translation>
    </message>
    <message>
        <source>Purple label</source>
        <translation>Lila markieren</translation>
    </message>
    <message>
        <source>&amp;Advance after rating</source>
        <translation>Nach dem Bewerten &amp;weiter</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>B&amp;ibliothek</translation>
    </message>
    <message>
        <source>Show &amp;folders</source>
        <translation>&amp;Ordner anzeigen</translation>
    </message>
    <message>
        <source>Show photos in s&amp;ub-folders</source>
        <translation>&amp;Fotos in Unterordnern anzeigen</translation>
    </message>
    <message>
        <source>This folder is a f&amp;avourite</source>
        <translation>&amp;Dieser Ordner ist ein Favorit</translation>
    </message>
    <message>
        <source>&amp;Search the library</source>
        <translation>&amp;Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Save t&amp;he search…</source>
        <translation>Su&amp;che speichern…</translation>
    </message>
    <message>
        <source>Add to a &amp;collection…</source>
        <translation>&amp;Zu einer Sammlung hinzufügen…</translation>
    </message>
    <message>
        <source>R&amp;emove from this collection</source>
        <translation>&amp;Aus dieser Sammlung entfernen</translation>
    </message>
    <message>
        <source>Stack &amp;bursts and brackets</source>
        <translation>&amp;Serien und Belichtungsreihen stapeln</translation>
    </message>
    <message>
        <source>&amp;Open or close the stack</source>
        <translation>S&amp;tapel öffnen oder schließen</translation>
    </message>
    <message>
        <source>Show the &amp;JPEG of each pair</source>
        <translation>&amp;JPEG jedes Paars anzeigen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Move to a folder…</source>
        <translation>In &amp;einen Ordner verschieben…</translation>
    </message>
    <message>
        <source>Shift the ca&amp;pture time…</source>
        <translation>Aufnahmezeit &amp;verschieben…</translation>
    </message>
    <message>
        <source>Show &amp;in the file manager</source>
        <translation>&amp;Im Dateimanager anzeigen</translation>
    </message>
    <message>
        <source>Make a &amp;virtual copy</source>
        <translation>Virtuelle &amp;Kopie anlegen</translation>
    </message>
    <message>
        <source>Move to &amp;trash</source>
        <translation>In den &amp;Papierkorb</translation>
    </message>
    <message>
        <source>&amp;Auto light</source>
        <translation>L&amp;icht automatisch</translation>
    </message>
    <message>
        <source>&amp;Masks</source>
        <translation>&amp;Masken</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Show &amp;dust</source>
        <translation>Sta&amp;ub zeigen</translation>
    </message>
    <message>
        <source>Heal d&amp;ust</source>
        <translation>Stau&amp;b entfernen</translation>
    </message>
    <message>
        <source>Merge a &amp;bracket to HDR</source>
        <translation>Belichtungsreihe zu H&amp;DR zusammenfügen</translation>
    </message>
    <message>
        <source>Merge a &amp;focus stack</source>
        <translation>F&amp;okusreihe zusammenfügen</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>E&amp;ditor</translation>
    </message>
    <message>
        <source>Zoom ou&amp;t</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;HDR, dimmed to fit</source>
        <translation>&amp;HDR, passend abgedunkelt</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>&amp;Vorher</translation>
    </message>
    <message>
        <source>Before &amp;and after</source>
        <translation>Vorher &amp;und nachher</translation>
    </message>
    <message>
        <source>&amp;Clipping warnings</source>
        <translation>&amp;Clipping-Warnung</translation>
    </message>
    <message>
        <source>Soft p&amp;roof</source>
        <translation>Soft&amp;proof</translation>
    </message>
    <message>
        <source>Gamut &amp;warning</source>
        <translation>Farbumfang&amp;warnung</translation>
    </message>
    <message>
        <source>Show i&amp;nformation</source>
        <translation>&amp;Informationen anzeigen</translation>
    </message>
    <message>
        <source>Show fil&amp;mstrip</source>
        <translation>&amp;Filmstreifen anzeigen</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>Voll&amp;bild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Calotype</source>
        <translation>Über &amp;Calotype</translation>
    </message>
    <message>
        <source>&amp;Recent folders</source>
        <translation>&amp;Zuletzt geöffnete Ordner</translation>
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
        <translation>Stellt diese Regler passend zum Bild ein</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
</context>
<context>
    <name>calotype::BusyIndicator</name>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
</context>
<context>
    <name>calotype::CalibrationControl</name>
    <message>
        <source>Pick base</source>
        <translation>Träger aufnehmen</translation>
    </message>
    <message>
        <source>Click or drag over unexposed film: the rim, a gap between frames, or the leader</source>
        <translation>Unbelichteten Film anklicken oder überstreichen: den Rand, einen Steg zwischen Bildern oder den Filmanfang</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Measures this frame for the whole roll: then copy and paste its settings. A picked base stays</source>
        <translation>Misst dieses Bild für den ganzen Film: danach seine Einstellungen kopieren und einfügen. Eine gewählte Basis bleibt</translation>
    </message>
    <message>
        <source>Click or drag over unexposed film</source>
        <translation>Unbelichteten Film anklicken oder überstreichen</translation>
    </message>
    <message>
        <source>The base was picked</source>
        <translation>Der Träger wurde aufgenommen</translation>
    </message>
    <message>
        <source>Calibrated on another frame</source>
        <translation>An einem anderen Bild kalibriert</translation>
    </message>
    <message>
        <source>The base was found on this frame</source>
        <translation>Der Träger wurde in diesem Bild gefunden</translation>
    </message>
</context>
<context>
    <name>calotype::Canvas</name>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>calotype::ChoiceDialog</name>
    <message>
        <source>Copy settings</source>
        <translation>Einstellungen kopieren</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>Vorgabe speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Change this photo first: a preset holds what you have changed.</source>
        <translation>Bitte zuerst dieses Foto bearbeiten: Eine Vorgabe enthält, was geändert wurde.</translation>
    </message>
    <message>
        <source>%1, with its mask</source>
        <translation>%1, mit Maske</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>All</source>
        <comment>ticks every tool</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>What is dimmed is unchanged here. If ticked, it is reset where you paste.</source>
        <translation>Was blass ist, ist hier unverändert. Angehakt wird es beim Einfügen zurückgesetzt.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>ticks no tool</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Changed</source>
        <comment>ticks the tools that are changed</comment>
        <translation>Geänderte</translation>
    </message>
</context>
<context>
    <name>calotype::Control</name>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>%1, at %2 mm</source>
        <translation>%1, bei %2 mm</translation>
    </message>
    <message>
        <source>Its distortion has not been measured.</source>
        <translation>Seine Verzeichnung wurde nicht vermessen.</translation>
    </message>
    <message>
        <source>Its colour fringes have not been measured.</source>
        <translation>Seine Farbsäume wurden nicht vermessen.</translation>
    </message>
    <message>
        <source>Its vignetting has not been measured.</source>
        <translation>Seine Vignettierung wurde nicht vermessen.</translation>
    </message>
    <message>
        <source>No profile: the photo does not name its lens. Search for it, or correct by hand.</source>
        <translation>Kein Profil: Das Foto nennt sein Objektiv nicht. Bitte danach suchen oder manuell korrigieren.</translation>
    </message>
    <message>
        <source>No profile was found for %1. Search for one, or correct by hand.</source>
        <translation>Für %1 wurde kein Profil gefunden. Bitte eines suchen oder manuell korrigieren.</translation>
    </message>
    <message>
        <source>Vignetting needs the aperture, which the photo does not give.</source>
        <translation>Die Vignettierung braucht die Blende, die das Foto nicht angibt.</translation>
    </message>
    <message>
        <source>distortion</source>
        <translation>Verzeichnung</translation>
    </message>
    <message>
        <source>colour fringes</source>
        <translation>Farbsäume</translation>
    </message>
    <message>
        <source>vignetting</source>
        <translation>Vignettierung</translation>
    </message>
    <message>
        <source>The camera has stored corrections in this raw, for %1.</source>
        <translation>Die Kamera hat in diesem Raw Korrekturen gespeichert, für %1.</translation>
    </message>
    <message>
        <source>Fringes are measured only in raws. Lens corrections has sliders for other photos.</source>
        <translation>Farbsäume werden nur in Raws gemessen. Für andere Fotos hat die Objektivkorrektur Regler.</translation>
    </message>
    <message>
        <source>The Chromatic aberration tool removes the fringes in its place.</source>
        <translation>Das Werkzeug Chromatische Aberration entfernt die Farbsäume an seiner Stelle.</translation>
    </message>
    <message>
        <source>This photo&apos;s edges show no fringes that can be measured.</source>
        <translation>Die Kanten dieses Fotos zeigen keine messbaren Farbsäume.</translation>
    </message>
    <message>
        <source>Red is out of line by up to %1 px, and blue by up to %2 px.</source>
        <translation>Rot ist um bis zu %1 px versetzt, Blau um bis zu %2 px.</translation>
    </message>
    <message>
        <source>Search for a lens</source>
        <translation>Objektiv suchen</translation>
    </message>
    <message>
        <source>Search for another lens</source>
        <translation>Anderes Objektiv suchen</translation>
    </message>
    <message>
        <source>The raw&apos;s own gains have corrected the vignetting already.</source>
        <translation>Die Verstärkungen im Raw haben die Vignettierung schon korrigiert.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no file or profile is chosen</comment>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Type parts of its name, such as nikon 50 1.8. Leave it empty for the photo&apos;s own lens</source>
        <translation>Teile des Namens eingeben, etwa nikon 50 1.8. Bleibt das Feld leer, gilt das Objektiv des Fotos</translation>
    </message>
</context>
<context>
    <name>calotype::CropPanel</name>
    <message>
        <source>Crop</source>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>Upright</source>
        <extracomment>The tool that straightens a picture by its lines</extracomment>
        <translation>Aufrichten</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>To make the horizon level</extracomment>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Turns the picture until its own lines are level</source>
        <translation>Dreht das Bild, bis seine eigenen Linien gerade liegen</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>Also makes its verticals parallel</source>
        <translation>Macht auch seine Senkrechten parallel</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Also makes a wall face the camera</source>
        <translation>Dreht auch eine Wand zur Kamera</translation>
    </message>
    <message>
        <source>Draw lines</source>
        <translation>Linien ziehen</translation>
    </message>
    <message>
        <source>Draw along up to two things that should be vertical, and two that should be level</source>
        <translation>An bis zu zwei Kanten entlangziehen, die senkrecht sein sollen, und an zwei waagerechten</translation>
    </message>
    <message>
        <source>The size of the crop, in pixels</source>
        <translation>Die Größe des Zuschnitts in Pixeln</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>Drittel</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Golden</source>
        <translation>Goldener Schnitt</translation>
    </message>
    <message>
        <source>No guides</source>
        <translation>Keine Linien</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Hilfslinien</translation>
    </message>
</context>
<context>
    <name>calotype::CurveEditor</name>
    <message>
        <source>Click to add a point, drag to move it, and double-click or right-click to remove it. Page Up and Page Down choose a point, the arrows move it, + adds one and Delete removes it</source>
        <translation>Klicken setzt einen Punkt, Ziehen verschiebt ihn, Doppel- oder Rechtsklick entfernt ihn. Bild auf und Bild ab wählen einen Punkt, die Pfeiltasten verschieben ihn, + fügt einen hinzu und Entf entfernt ihn</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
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
        <translation>RGB</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Drag up or down on the picture to change the tone that is under the pointer. Escape ends</source>
        <translation>Im Bild nach oben oder unten ziehen, um den Tonwert unter dem Zeiger zu ändern. Esc beendet</translation>
    </message>
</context>
<context>
    <name>calotype::Divider</name>
    <message>
        <source>Divider between before and after</source>
        <translation>Trennlinie zwischen Vorher und Nachher</translation>
    </message>
</context>
<context>
    <name>calotype::EditingElsewhere</name>
    <message numerus="yes">
        <source>A large TIFF will be made for %n photo(s).</source>
        <translation>
            <numerusform>Für %n Foto wird ein großes TIFF erstellt.</numerusform>
            <numerusform>Für %n Fotos wird je ein großes TIFF erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Edit in another program</source>
        <translation>In anderem Programm bearbeiten</translation>
    </message>
    <message>
        <source>The program&apos;s name or path, and any arguments</source>
        <translation>Name oder Pfad des Programms, und etwaige Argumente</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
</context>
<context>
    <name>calotype::EditorStage</name>
    <message>
        <source>This photo cannot be opened.</source>
        <translation>Dieses Foto lässt sich nicht öffnen.</translation>
    </message>
</context>
<context>
    <name>calotype::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>%1 × %2 in at %3 ppi</source>
        <translation>%1 × %2 Zoll bei %3 ppi</translation>
    </message>
    <message>
        <source>%1 × %2 cm at %3 ppi</source>
        <translation>%1 × %2 cm bei %3 ppi</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>E&amp;instellungen</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n Foto</numerusform>
            <numerusform>%n Fotos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ExportForm</name>
    <message>
        <source>%1-bit float</source>
        <translation>%1 Bit Gleitkomma</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Volle Größe</translation>
    </message>
    <message>
        <source>Long edge</source>
        <translation>Lange Kante</translation>
    </message>
    <message>
        <source>Within a box</source>
        <translation>In einem Rahmen</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>Such as 500kB or 2MB. The quality is lowered until the file fits</source>
        <translation>Etwa 500kB oder 2MB. Die Qualität wird gesenkt, bis die Datei passt</translation>
    </message>
    <message>
        <source>Pixels for each inch on paper</source>
        <translation>Pixel pro Zoll auf Papier</translation>
    </message>
    <message>
        <source>Hides the steps that 8 bits leave in smooth tones</source>
        <translation>Verbirgt die Stufen, die 8 Bit in weichen Verläufen hinterlassen</translation>
    </message>
    <message>
        <source>Highlights are brighter than white on an HDR screen. For JPEG, AVIF and JPEG XL</source>
        <translation>Lichter sind auf einem HDR-Bildschirm heller als Weiß. Für JPEG, AVIF und JPEG XL</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>How many stops above white the highlights may reach</source>
        <translation>Wie viele Blendenstufen über Weiß die Lichter reichen dürfen</translation>
    </message>
    <message>
        <source>At 100, WebP and JPEG XL are lossless</source>
        <translation>Bei 100 sind WebP und JPEG XL verlustfrei</translation>
    </message>
    <message>
        <source>Restores the crispness that scaling down takes away. The canvas does not show it</source>
        <translation>Gibt die Schärfe zurück, die das Verkleinern nimmt. In der Ansicht ist das nicht zu sehen</translation>
    </message>
    <message>
        <source>Pixels for each inch</source>
        <translation>Pixel pro Zoll</translation>
    </message>
    <message>
        <source>Largest file</source>
        <translation>Größte Datei</translation>
    </message>
    <message>
        <source>Such as 1920x1080, 15x10cm or 6x4in. It is turned to suit each photo</source>
        <translation>Etwa 1920x1080, 15x10cm oder 6x4in. Er wird passend zu jedem Foto gedreht</translation>
    </message>
    <message>
        <source>Lets an export have more pixels than its photo</source>
        <translation>Erlaubt einem Export mehr Pixel, als sein Foto hat</translation>
    </message>
    <message>
        <source>Exports the photos with other saved settings too</source>
        <translation>Exportiert die Fotos auch mit anderen gespeicherten Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Also as</source>
        <translation>&amp;Auch als</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>En&amp;large</source>
        <translation>Hochs&amp;kalieren</translation>
    </message>
    <message>
        <source>HD&amp;R</source>
        <translation>HD&amp;R</translation>
    </message>
    <message>
        <source>Di&amp;ther</source>
        <translation>&amp;Dithering</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualität</translation>
    </message>
    <message>
        <source>Colour &amp;profile</source>
        <translation>Farb&amp;profil</translation>
    </message>
    <message>
        <source>S&amp;harpening</source>
        <translation>&amp;Schärfen</translation>
    </message>
    <message>
        <source>&amp;Metadata</source>
        <translation>&amp;Metadaten</translation>
    </message>
    <message>
        <source>Beside the photos</source>
        <translation>Neben den Fotos</translation>
    </message>
    <message>
        <source>A plain name is a folder inside each photo&apos;s own</source>
        <translation>Ein bloßer Name ist ein Unterordner im Ordner jedes Fotos</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Farbtiefe</translation>
    </message>
    <message>
        <source>Choose the folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>Datei&amp;name</translation>
    </message>
    <message>
        <source>&amp;If it exists</source>
        <translation>Falls &amp;vorhanden</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>ICC-Profile (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
</context>
<context>
    <name>calotype::ExportList</name>
    <message>
        <source>Open &amp;folder</source>
        <translation>&amp;Ordner öffnen</translation>
    </message>
    <message>
        <source>C&amp;ancel all</source>
        <translation>Alle &amp;abbrechen</translation>
    </message>
    <message>
        <source>C&amp;lear list</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>Exporte</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No exports yet</source>
        <translation>Noch keine Exporte</translation>
    </message>
</context>
<context>
    <name>calotype::ExportQueue</name>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>calotype::ExportStatus</name>
    <message>
        <source>Progress of the export</source>
        <translation>Fortschritt des Exports</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>Export abbrechen</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
</context>
<context>
    <name>calotype::Exporting</name>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) will not be exported if you quit now.</source>
        <translation>
            <numerusform>%n Foto wird nicht exportiert, wenn Calotype jetzt beendet wird.</numerusform>
            <numerusform>%n Fotos werden nicht exportiert, wenn Calotype jetzt beendet wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be exported. %1</source>
        <translation>
            <numerusform>%n Foto ließ sich nicht exportieren. %1</numerusform>
            <numerusform>%n Fotos ließen sich nicht exportieren. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check %n exported photo(s). %1</source>
        <translation>
            <numerusform>Prüfen Sie %n exportiertes Foto. %1</numerusform>
            <numerusform>Prüfen Sie %n exportierte Fotos. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::FileCommands</name>
    <message numerus="yes">
        <source>Move %n photo(s) to the trash, with their edits?</source>
        <translation>
            <numerusform>%n Foto samt Bearbeitung in den Papierkorb verschieben?</numerusform>
            <numerusform>%n Fotos samt Bearbeitungen in den Papierkorb verschieben?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both the raw and the JPEG of %n pair(s) will go.</source>
        <translation>
            <numerusform>Von %n Paar werden Raw und JPEG entfernt.</numerusform>
            <numerusform>Von %n Paaren werden Raw und JPEG entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n virtual copy(s) will go too.</source>
        <translation>
            <numerusform>%n virtuelle Kopie wird mit entfernt.</numerusform>
            <numerusform>%n virtuelle Kopien werden mit entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only virtual copies go. The original stays.</source>
        <translation>Nur virtuelle Kopien werden entfernt. Das Original bleibt.</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n photo(s) to the trash</source>
        <translation>
            <numerusform>%n Foto in den Papierkorb verschoben</numerusform>
            <numerusform>%n Fotos in den Papierkorb verschoben</numerusform>
        </translation>
    </message>
    <message>
        <source>Move “%1” to the trash, with its edit?</source>
        <translation>„%1“ samt Bearbeitung in den Papierkorb verschieben?</translation>
    </message>
</context>
<context>
    <name>calotype::FileOperations</name>
    <message>
        <source>%1: cannot move it to the trash: %2</source>
        <translation>%1 lässt sich nicht in den Papierkorb verschieben: %2</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>it is no longer there</source>
        <translation>es ist nicht mehr da</translation>
    </message>
    <message>
        <source>%1: cannot take it out of the trash: %2</source>
        <translation>%1: kann nicht aus dem Papierkorb geholt werden: %2</translation>
    </message>
    <message>
        <source>another program has just renamed or changed it</source>
        <translation>ein anderes Programm hat es soeben umbenannt oder geändert</translation>
    </message>
</context>
<context>
    <name>calotype::FilmImporter</name>
    <message>
        <source>Import film profiles</source>
        <translation>Filmprofile importieren</translation>
    </message>
    <message>
        <source>Import a folder of film profiles</source>
        <translation>Ordner mit Filmprofilen importieren</translation>
    </message>
    <message>
        <source>spektrafilm profiles (*.json)</source>
        <translation>spektrafilm-Profile (*.json)</translation>
    </message>
    <message>
        <source>%1: there is no film profile (*.json) in this folder</source>
        <translation>%1: In diesem Ordner liegt kein Filmprofil (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) refused</source>
        <translation>
            <numerusform>%n weitere Datei abgelehnt</numerusform>
            <numerusform>%n weitere Dateien abgelehnt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::FilmPicker</name>
    <message>
        <source>Colour negative</source>
        <translation>Farbnegativ</translation>
    </message>
    <message>
        <source>Cine</source>
        <translation>Kinofilm</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Dia</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Schwarzweiß</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Import film profiles</source>
        <translation>Filmprofile importieren</translation>
    </message>
    <message>
        <source>Profiles that cannot be read: %1</source>
        <translation>Nicht lesbare Profile: %1</translation>
    </message>
</context>
<context>
    <name>calotype::FilterBar</name>
    <message>
        <source>Thumbnail size</source>
        <translation>Größe der Miniaturen</translation>
    </message>
    <message>
        <source>Filter by rating</source>
        <translation>Nach Bewertung filtern</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Jede Bewertung</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>Nicht abgelehnt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Keine Sterne</translation>
    </message>
    <message>
        <source>1 star or more</source>
        <translation>Ab 1 Stern</translation>
    </message>
    <message>
        <source>2 stars or more</source>
        <translation>Ab 2 Sternen</translation>
    </message>
    <message>
        <source>3 stars or more</source>
        <translation>Ab 3 Sternen</translation>
    </message>
    <message>
        <source>4 stars or more</source>
        <translation>Ab 4 Sternen</translation>
    </message>
    <message>
        <source>5 stars</source>
        <translation>5 Sterne</translation>
    </message>
    <message>
        <source>Filter by edit</source>
        <translation>Nach Bearbeitung filtern</translation>
    </message>
    <message>
        <source>Edited or not</source>
        <translation>Jeder Stand</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Not edited</source>
        <translation>Unbearbeitet</translation>
    </message>
    <message>
        <source>Filter by date, camera, lens or file type</source>
        <translation>Nach Datum, Kamera, Objektiv oder Dateityp filtern</translation>
    </message>
    <message>
        <source>Show all photos</source>
        <translation>Alle Fotos anzeigen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Looks in names, sub-folders, texts, keywords, cameras and lenses</source>
        <translation>Sucht in Namen, Unterordnern, Texten, Stichwörtern, Kameras und Objektiven</translation>
    </message>
    <message>
        <source>Show the label: %1</source>
        <translation>Markierung anzeigen: %1</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By capture time</source>
        <translation>Nach Aufnahmezeit</translation>
    </message>
    <message>
        <source>By rating</source>
        <translation>Nach Bewertung</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Reihenfolge umkehren</translation>
    </message>
</context>
<context>
    <name>calotype::FinishingForm</name>
    <message>
        <source>None</source>
        <comment>no watermark</comment>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>5mm or 3%</source>
        <translation>5mm oder 3%</translation>
    </message>
    <message>
        <source>Its width. It lies inside the size</source>
        <translation>Seine Breite. Er liegt innerhalb der Größe</translation>
    </message>
    <message>
        <source>An English name such as black, or #RRGGBB</source>
        <translation>Ein englischer Name wie black, oder #RRGGBB</translation>
    </message>
    <message>
        <source>© Your name</source>
        <translation>© Ihr Name</translation>
    </message>
    <message>
        <source>Colour of the border</source>
        <translation>Farbe des Rands</translation>
    </message>
    <message>
        <source>Text of the watermark</source>
        <translation>Text des Wasserzeichens</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Widens the border until the export has just the size that is asked for</source>
        <translation>Verbreitert den Rand, bis der Export genau die verlangte Größe hat</translation>
    </message>
    <message>
        <source>Pictures (*.png *.tif *.tiff *.jpg *.jpeg *.webp *.PNG *.TIF *.JPG)</source>
        <translation>Bilder (*.png *.tif *.tiff *.jpg *.jpeg *.webp *.PNG *.TIF *.JPG)</translation>
    </message>
    <message>
        <source>&amp;Border</source>
        <translation>&amp;Rand</translation>
    </message>
    <message>
        <source>Pad to the size</source>
        <translation>Auf Größe auffüllen</translation>
    </message>
    <message>
        <source>&amp;Watermark</source>
        <translation>&amp;Wasserzeichen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>calotype::FolderPanel</name>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Saved searches</source>
        <translation>Gespeicherte Suchen</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Persönlicher Ordner</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Remove from the favourites</source>
        <translation>Aus den Favoriten entfernen</translation>
    </message>
    <message>
        <source>Add to the favourites</source>
        <translation>Zu den Favoriten hinzufügen</translation>
    </message>
    <message>
        <source>Move the selected photos here</source>
        <translation>Ausgewählte Fotos hierher verschieben</translation>
    </message>
    <message>
        <source>Delete the search</source>
        <translation>Suche löschen</translation>
    </message>
    <message>
        <source>Add the selected photos</source>
        <translation>Ausgewählte Fotos hinzufügen</translation>
    </message>
    <message>
        <source>Rename the collection…</source>
        <translation>Sammlung umbenennen…</translation>
    </message>
</context>
<context>
    <name>calotype::FolderReader</name>
    <message>
        <source>Only the first %L1 folders are shown</source>
        <translation>Nur die ersten %L1 Ordner werden angezeigt</translation>
    </message>
    <message>
        <source>%1: there is no such folder. Is its drive plugged in?</source>
        <translation>%1: Diesen Ordner gibt es nicht. Ist sein Laufwerk angeschlossen?</translation>
    </message>
</context>
<context>
    <name>calotype::GuideWindow</name>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>calotype::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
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
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The last of %1 like steps. The arrow or Enter shows them all</source>
        <translation>Der letzte von %1 gleichartigen Schritten. Der Pfeil oder die Eingabetaste zeigt alle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>radiert</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>gemalt</translation>
    </message>
    <message>
        <source>changed</source>
        <comment>a mask</comment>
        <translation>geändert</translation>
    </message>
    <message>
        <source>%1 inverted</source>
        <comment>a part of a mask</comment>
        <translation>%1 umgekehrt</translation>
    </message>
    <message>
        <source>%1 adjusted</source>
        <comment>a part of a mask</comment>
        <translation>%1 angepasst</translation>
    </message>
    <message>
        <source>%1 added</source>
        <comment>a part of a mask</comment>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <comment>a part of a mask</comment>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>hidden</source>
        <comment>a mask</comment>
        <translation>ausgeblendet</translation>
    </message>
    <message>
        <source>shown</source>
        <comment>a mask</comment>
        <translation>eingeblendet</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>inverted</source>
        <comment>a mask</comment>
        <translation>umgekehrt</translation>
    </message>
    <message>
        <source>feathered</source>
        <comment>a mask</comment>
        <translation>weiche Kante geändert</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>reset</source>
        <comment>a tool was reset</comment>
        <translation>zurückgesetzt</translation>
    </message>
    <message>
        <source>Turned right</source>
        <translation>Nach rechts gedreht</translation>
    </message>
    <message>
        <source>Turned left</source>
        <translation>Nach links gedreht</translation>
    </message>
    <message>
        <source>Turned upside down</source>
        <translation>Auf den Kopf gedreht</translation>
    </message>
    <message>
        <source>Flipped horizontally</source>
        <translation>Horizontal gespiegelt</translation>
    </message>
    <message>
        <source>Flipped vertically</source>
        <translation>Vertikal gespiegelt</translation>
    </message>
    <message>
        <source>Made upright</source>
        <translation>Aufgerichtet</translation>
    </message>
    <message>
        <source>Crop moved</source>
        <translation>Zuschnitt verschoben</translation>
    </message>
    <message>
        <source>Cropped to %1 × %2</source>
        <translation>Zugeschnitten auf %1 × %2</translation>
    </message>
    <message>
        <source>stroke adjusted</source>
        <translation>Strich angepasst</translation>
    </message>
    <message>
        <source>stroke added</source>
        <translation>Strich hinzugefügt</translation>
    </message>
    <message>
        <source>stroke deleted</source>
        <translation>Strich gelöscht</translation>
    </message>
    <message>
        <source>%1 strokes added</source>
        <translation>%1 Striche hinzugefügt</translation>
    </message>
    <message>
        <source>%1 strokes deleted</source>
        <translation>%1 Striche gelöscht</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>%1 settings</source>
        <translation>%1 Einstellungen</translation>
    </message>
    <message>
        <source>New mask: %1</source>
        <translation>Neue Maske: %1</translation>
    </message>
    <message>
        <source>%1, mask</source>
        <translation>%1, Maske</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>Maske %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 tools</source>
        <translation>%1 Werkzeuge</translation>
    </message>
</context>
<context>
    <name>calotype::ImportDialog</name>
    <message>
        <source>Import from a card</source>
        <translation>Von einer Karte importieren</translation>
    </message>
    <message>
        <source>Insert a card, or choose a folder</source>
        <translation>Karte einstecken oder Ordner wählen</translation>
    </message>
    <message>
        <source>Photos that are anywhere in this folder already are skipped</source>
        <translation>Fotos, die schon irgendwo in diesem Ordner liegen, werden übersprungen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>N&amp;ach</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>Datei&amp;name</translation>
    </message>
    <message>
        <source>&amp;Second copy</source>
        <translation>&amp;Zweite Kopie</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) will not be copied</source>
        <translation>
            <numerusform>%n weitere Datei wird nicht kopiert</numerusform>
            <numerusform>%n weitere Dateien werden nicht kopiert</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no photos or videos in this folder.</source>
        <translation>In diesem Ordner gibt es keine Fotos oder Videos.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
</context>
<context>
    <name>calotype::Importing</name>
    <message>
        <source>The import is not complete, so do not format the card. %1.</source>
        <translation>Der Import ist unvollständig, die Karte also nicht formatieren. %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) were not copied: %1</source>
        <translation>
            <numerusform>%n weitere Datei wurde nicht kopiert: %1</numerusform>
            <numerusform>%n weitere Dateien wurden nicht kopiert: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Photos that were imported before keep the edits that they have, not those on the card.</source>
        <translation>Früher importierte Fotos behalten ihre Bearbeitungen und bekommen nicht die von der Karte.</translation>
    </message>
    <message>
        <source>Progress of the import</source>
        <translation>Fortschritt des Imports</translation>
    </message>
    <message>
        <source>Cancel the import</source>
        <translation>Import abbrechen</translation>
    </message>
    <message>
        <source>The import is not finished. Importing the card again will copy the rest.</source>
        <translation>Der Import ist nicht fertig. Ein erneuter Import der Karte kopiert den Rest.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Import: %1</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import läuft…</translation>
    </message>
</context>
<context>
    <name>calotype::InStepBar</name>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message numerus="yes">
        <source>In step: each change also goes to %n other photo(s)</source>
        <translation>
            <numerusform>Synchron: Jede Änderung gilt auch für %n weiteres Foto</numerusform>
            <numerusform>Synchron: Jede Änderung gilt auch für %n weitere Fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>In step: select more photos, and each change goes to them too</source>
        <translation>Synchron: Wählen Sie weitere Fotos aus, dann gilt jede Änderung auch für sie</translation>
    </message>
</context>
<context>
    <name>calotype::InfoPanel</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n Foto</numerusform>
            <numerusform>%n Fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>A keyword may have parents: Places &gt; France &gt; Paris</source>
        <translation>Ein Stichwort kann Oberbegriffe haben: Orte &gt; Frankreich &gt; Paris</translation>
    </message>
    <message>
        <source>Add to all, with commas</source>
        <translation>Zu allen hinzufügen, mit Kommas</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
</context>
<context>
    <name>calotype::InputProfileControl</name>
    <message>
        <source>Camera profiles (*.dcp *.DCP)</source>
        <translation>Kameraprofile (*.dcp *.DCP)</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm)</source>
        <translation>ICC-Profile (*.icc *.icm)</translation>
    </message>
</context>
<context>
    <name>calotype::Keywords</name>
    <message>
        <source>export, watermark, border, resize, save as, JPEG, TIFF, output sharpening</source>
        <translation>Wasserzeichen, Rahmen, Größe ändern, speichern unter, Ausgabeschärfung</translation>
    </message>
    <message>
        <source>print, contact sheet, PDF</source>
        <translation>Druck, Kontaktabzug</translation>
    </message>
    <message>
        <source>masks, local adjustments, adjustment brush, linear gradient, radial gradient, graduated filter, select sky, select subject, background, dodge and burn</source>
        <translation>lokale Korrekturen, Korrekturpinsel, linearer Verlauf, radialer Verlauf, Verlaufsfilter, Himmel auswählen, Motiv auswählen, Hintergrund, abwedeln und nachbelichten</translation>
    </message>
    <message>
        <source>HDR, photo merge, bracketing</source>
        <translation>zusammenfügen, Belichtungsreihe</translation>
    </message>
    <message>
        <source>focus stacking</source>
        <translation>Fokus-Stacking, Schärfentiefe erweitern</translation>
    </message>
    <message>
        <source>HDR</source>
        <translation>HDR</translation>
    </message>
    <message>
        <source>soft proofing, printer profile</source>
        <translation>Druckvorschau, Druckerprofil</translation>
    </message>
    <message>
        <source>auto tone, auto exposure</source>
        <translation>automatischer Tonwert, automatische Belichtung</translation>
    </message>
    <message>
        <source>sync settings, auto sync, batch edit</source>
        <translation>Einstellungen synchronisieren, Stapelbearbeitung</translation>
    </message>
    <message>
        <source>clipping, overexposure</source>
        <translation>Beschneidung, Überbelichtung</translation>
    </message>
    <message>
        <source>visualise spots, sensor dust</source>
        <translation>Flecken anzeigen, Sensorstaub</translation>
    </message>
    <message>
        <source>rotate</source>
        <translation>rotieren</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>spiegeln</translation>
    </message>
    <message>
        <source>external editor, Photoshop, GIMP</source>
        <translation>externer Editor</translation>
    </message>
    <message>
        <source>preferences, settings, language, GPU, monitor profile</source>
        <translation>Voreinstellungen, Sprache, Grafikkarte, Monitorprofil</translation>
    </message>
    <message>
        <source>blur, soften, soft focus, bokeh, lens blur, motion blur, depth of field</source>
        <translation>Weichzeichner, Unschärfe, Bewegungsunschärfe, Schärfentiefe</translation>
    </message>
    <message>
        <source>capture sharpening, deconvolution, deblur, diffraction</source>
        <translation>Dekonvolution, Beugung</translation>
    </message>
    <message>
        <source>color, presence</source>
        <translation>Präsenz</translation>
    </message>
    <message>
        <source>color grading, split toning, colour wheels, colour balance, cross processing</source>
        <translation>Teiltonung, Farbräder, Farbbalance, Crossentwicklung</translation>
    </message>
    <message>
        <source>HSL, color mixer, luminance, selective colour, targeted adjustment</source>
        <translation>Farbmischer, selektive Farbe, Luminanz</translation>
    </message>
    <message>
        <source>black and white, black &amp; white, B &amp; W, BW, monochrome, greyscale, grayscale</source>
        <translation>Schwarzweiß, SW, monochrom, Graustufen</translation>
    </message>
    <message>
        <source>vignette, post-crop vignetting, dark corners</source>
        <translation>Vignettierung nach Freistellen, dunkle Ecken</translation>
    </message>
    <message>
        <source>warm, cool, local white balance</source>
        <translation>kühl, lokaler Weißabgleich</translation>
    </message>
    <message>
        <source>color noise reduction, colour noise reduction, chroma noise</source>
        <translation>Farbrauschminderung, Chromarauschen</translation>
    </message>
    <message>
        <source>watermark, logo, signature, overlay, double exposure, composite, layer</source>
        <translation>Wasserzeichen, Signatur, Überlagerung, Doppelbelichtung, Montage</translation>
    </message>
    <message>
        <source>crop, upright, straighten, level, horizon, perspective, keystone, transform, geometry, aspect ratio, rotate</source>
        <translation>zuschneiden, freistellen, aufrichten, ausrichten, begradigen, Horizont, Perspektive, stürzende Linien, transformieren, Seitenverhältnis, drehen</translation>
    </message>
    <message>
        <source>tone curve, point curve, S-curve, levels, fade, targeted adjustment</source>
        <translation>Gradationskurve, Tonwertkurve, Tonwertkorrektur</translation>
    </message>
    <message>
        <source>noise reduction, denoise, NR, luminance noise, high ISO</source>
        <translation>entrauschen, Rauschreduzierung, Luminanzrauschen, hohe ISO</translation>
    </message>
    <message>
        <source>rendering, base curve, filmic, highlight roll-off</source>
        <translation>Wiedergabe, Basiskurve</translation>
    </message>
    <message>
        <source>film simulation, film stock, analogue, analog, emulation</source>
        <translation>Filmsimulation, Filmsorte</translation>
    </message>
    <message>
        <source>grain, film grain, add noise</source>
        <translation>Körnung, Filmkorn, Rauschen hinzufügen</translation>
    </message>
    <message>
        <source>hot pixels, stuck pixels, dead pixels, long exposure</source>
        <translation>Hotpixel, tote Pixel, Langzeitbelichtung</translation>
    </message>
    <message>
        <source>profile, camera profile, color profile, camera matching, picture style, DCP, ICC, baseline</source>
        <translation>Kameraprofil, Farbprofil, Bildstil</translation>
    </message>
    <message>
        <source>chromatic aberration, CA, colour fringes, defringe, purple fringing</source>
        <translation>Farbsäume, Farbsaum, Rand entfernen</translation>
    </message>
    <message>
        <source>lens corrections, lens profile, optics, barrel, pincushion</source>
        <translation>Objektivprofil, Optik, tonnenförmig, kissenförmig</translation>
    </message>
    <message>
        <source>local contrast, structure, presence, soften skin</source>
        <translation>lokaler Kontrast, Struktur, Präsenz, Haut glätten</translation>
    </message>
    <message>
        <source>dehaze, haze, fog, mist</source>
        <translation>Dunst, Nebel</translation>
    </message>
    <message>
        <source>exposure, brightness, tone, highlight recovery, fill light</source>
        <translation>Belichtung, Helligkeit, Tonwert, Lichter wiederherstellen, Aufhelllicht</translation>
    </message>
    <message>
        <source>LUT, cube, look-up table, creative profile</source>
        <translation>Farbtabelle, Kreativprofil</translation>
    </message>
    <message>
        <source>negative, film scan, invert, orange mask</source>
        <translation>Filmscan, invertieren, umkehren, Orangemaske</translation>
    </message>
    <message>
        <source>sharpening, sharpness, unsharp mask</source>
        <translation>Schärfe, unscharf maskieren</translation>
    </message>
    <message>
        <source>remove, heal, healing brush, clone, spot removal, retouch, erase, blemish, dust, content-aware fill</source>
        <translation>reparieren, Reparaturpinsel, klonen, Stempel, Bereichsreparatur, Flecken, retuschieren, radieren, Staub</translation>
    </message>
    <message>
        <source>tone mapping, HDR, dynamic range</source>
        <translation>Dynamikumfang, Dynamikkompression</translation>
    </message>
    <message>
        <source>white balance, WB, kelvin, colour cast, eyedropper, grey card</source>
        <translation>Farbstich, Pipette, Graukarte</translation>
    </message>
</context>
<context>
    <name>calotype::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>calotype::LayerControl</name>
    <message>
        <source>Place on the picture</source>
        <translation>Im Bild platzieren</translation>
    </message>
    <message>
        <source>Drag the layer to move it, a corner to scale it and the round handle to turn it. Shift turns it in steps, and Escape ends</source>
        <translation>Die Ebene ziehen, um sie zu verschieben, eine Ecke zum Skalieren, den runden Griff zum Drehen. Umschalt dreht in Schritten, Esc beendet</translation>
    </message>
</context>
<context>
    <name>calotype::LibraryCommands</name>
    <message>
        <source>All photos</source>
        <translation>Alle Fotos</translation>
    </message>
    <message>
        <source>Rename the collection</source>
        <translation>Sammlung umbenennen</translation>
    </message>
    <message>
        <source>Delete the collection</source>
        <translation>Sammlung löschen</translation>
    </message>
    <message>
        <source>Remove from the collection</source>
        <translation>Aus der Sammlung entfernen</translation>
    </message>
    <message>
        <source>Save the search</source>
        <translation>Suche speichern</translation>
    </message>
    <message>
        <source>There is a search named “%1” already.</source>
        <translation>Es gibt schon eine Suche namens „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Add to a collection</source>
        <translation>Zu einer Sammlung hinzufügen</translation>
    </message>
    <message>
        <source>Choose a collection, or type a new name</source>
        <translation>Sammlung wählen oder neuen Namen eingeben</translation>
    </message>
    <message numerus="yes">
        <source>Added %n photo(s) to “%1”</source>
        <translation>
            <numerusform>%n Foto zu „%1“ hinzugefügt</numerusform>
            <numerusform>%n Fotos zu „%1“ hinzugefügt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::LightroomOffer</name>
    <message>
        <source>Convert this photo</source>
        <translation>Dieses Foto umwandeln</translation>
    </message>
    <message>
        <source>Convert the whole folder</source>
        <translation>Ganzen Ordner umwandeln</translation>
    </message>
    <message>
        <source>These of Lightroom&apos;s settings have no equal here, and were left out: %1</source>
        <translation>Diese Lightroom-Einstellungen haben hier keine Entsprechung und wurden ausgelassen: %1</translation>
    </message>
    <message>
        <source>This photo was edited in Lightroom. Calotype can come close to that edit.</source>
        <translation>Dieses Foto wurde in Lightroom bearbeitet. Calotype kann dieser Bearbeitung nahekommen.</translation>
    </message>
    <message numerus="yes">
        <source>%n Lightroom edit(s) could not be read. %1</source>
        <translation>
            <numerusform>%n Lightroom-Bearbeitung ließ sich nicht lesen. %1</numerusform>
            <numerusform>%n Lightroom-Bearbeitungen ließen sich nicht lesen. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No Lightroom edit was found. In Lightroom, choose Metadata &gt; Save Metadata to File first.</source>
        <translation>Es wurde keine Lightroom-Bearbeitung gefunden. Wählen Sie in Lightroom zuerst Metadaten &gt; Metadaten in Datei speichern.</translation>
    </message>
</context>
<context>
    <name>calotype::MainWindow</name>
    <message>
        <source>Keep only one step for each tool, and none of those that you have undone? This is final.</source>
        <translation>Nur einen Schritt je Werkzeug behalten und keinen der rückgängig gemachten? Das ist endgültig.</translation>
    </message>
    <message>
        <source>Choose the folder that holds all your photos</source>
        <translation>Ordner wählen, der alle Fotos enthält</translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation>Foto öffnen</translation>
    </message>
    <message>
        <source>Photos (%1)</source>
        <translation>Fotos (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Zusammenfassen</translation>
    </message>
    <message>
        <source>That cannot be set: %1</source>
        <translation>Das lässt sich nicht einstellen: %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n film profile(s)</source>
        <translation>
            <numerusform>%n Filmprofil importiert</numerusform>
            <numerusform>%n Filmprofile importiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
</context>
<context>
    <name>calotype::MaskControl</name>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>Before the buttons that add a part to a mask.</extracomment>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add to the mask: %1</source>
        <translation>Zur Maske hinzufügen: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show the mask on the photo (O)</source>
        <translation>Die Maske auf dem Foto zeigen (O)</translation>
    </message>
    <message>
        <source>Add a selection, or another mask</source>
        <translation>Eine Auswahl oder eine andere Maske hinzufügen</translation>
    </message>
    <message>
        <source>Mask “%1”</source>
        <translation>Maske „%1“</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The darkest tone covered</source>
        <translation>Der dunkelste erfasste Tonwert</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The lightest tone covered</source>
        <translation>Der hellste erfasste Tonwert</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How unlike the chosen colour others may be</source>
        <translation>Wie weit andere Farben von der gewählten abweichen dürfen</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>How gradually the part fades out</source>
        <translation>Wie allmählich dieser Teil ausläuft</translation>
    </message>
    <message>
        <source>Clean edges</source>
        <translation>Saubere Kanten</translation>
    </message>
    <message>
        <source>Leaves no outline around twigs and hair, and no speckle of noise</source>
        <translation>Lässt keinen Saum um Zweige und Haare und keine Rauschsprenkel</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Härte</translation>
    </message>
    <message>
        <source>How much of the brush is solid</source>
        <translation>Wie viel des Pinsels voll deckt</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much one stroke covers</source>
        <translation>Wie stark ein Strich deckt</translation>
    </message>
    <message>
        <source>Keep to edges</source>
        <translation>An Kanten halten</translation>
    </message>
    <message>
        <source>Paints only what is like the colour under the middle of the brush</source>
        <translation>Malt nur, was der Farbe unter der Pinselmitte ähnelt</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Takes paint away. So does Shift</source>
        <translation>Nimmt Gemaltes wieder weg, ebenso wie Umschalt</translation>
    </message>
    <message>
        <source>Feather to edges</source>
        <translation>An Kanten anpassen</translation>
    </message>
    <message>
        <source>Softens the mask, and lets it settle on the picture&apos;s own edges</source>
        <translation>Macht die Maske weich und schmiegt sie an die Kanten im Bild</translation>
    </message>
    <message>
        <source>Invert the mask</source>
        <translation>Maske umkehren</translation>
    </message>
    <message>
        <source>Takes effect everywhere else</source>
        <translation>Wirkt überall sonst</translation>
    </message>
    <message>
        <source>Add a gradient, a brush or a range to limit this tool to a part of the picture</source>
        <translation>Ein Verlauf, ein Pinsel oder ein Bereich begrenzt dieses Werkzeug auf einen Teil des Bildes</translation>
    </message>
</context>
<context>
    <name>calotype::MaskEditor</name>
    <message>
        <source>That cannot be done: %1</source>
        <translation>Das geht nicht: %1</translation>
    </message>
    <message>
        <source>This tool was set by a newer version of Calotype. Reset it to use it here</source>
        <translation>Dieses Werkzeug wurde mit einer neueren Version von Calotype eingestellt. Nach dem Zurücksetzen ist es hier verwendbar</translation>
    </message>
    <message>
        <source>%1: no more can be added (%2)</source>
        <translation>%1: Mehr lässt sich nicht hinzufügen (%2)</translation>
    </message>
    <message>
        <source>Mask “%1”</source>
        <translation>Maske „%1“</translation>
    </message>
    <message>
        <source>Mask “%1”, also used by %2</source>
        <translation>Maske „%1“, auch verwendet von %2</translation>
    </message>
</context>
<context>
    <name>calotype::MaskList</name>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Rename the mask</source>
        <translation>Die Maske umbenennen</translation>
    </message>
    <message>
        <source>Duplicate the mask</source>
        <translation>Die Maske duplizieren</translation>
    </message>
    <message>
        <source>Invert the mask</source>
        <translation>Maske umkehren</translation>
    </message>
    <message>
        <source>Delete the mask</source>
        <translation>Die Maske löschen</translation>
    </message>
    <message>
        <source>The colour of the overlay</source>
        <translation>Die Farbe der Überlagerung</translation>
    </message>
    <message>
        <source>Double-click to rename it. The switch hides its effect</source>
        <translation>Doppelklick zum Umbenennen. Der Schalter blendet ihre Wirkung aus</translation>
    </message>
</context>
<context>
    <name>calotype::MaskOverlay</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
</context>
<context>
    <name>calotype::MaskSliders</name>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>How much of all its tools&apos; effect shows</source>
        <translation>Wie viel von der Wirkung all ihrer Werkzeuge zu sehen ist</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <translation>Dunst entfernen</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Schärfe</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <translation>Rauschminderung</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Weichzeichnen</translation>
    </message>
</context>
<context>
    <name>calotype::MasksPanel</name>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>A new mask. %1</source>
        <translation>Eine neue Maske. %1</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>All but the subject</source>
        <translation>Alles außer dem Motiv</translation>
    </message>
    <message>
        <source>Stop selecting</source>
        <translation>Das Auswählen abbrechen</translation>
    </message>
    <message>
        <source>Add a tool</source>
        <translation>Werkzeug hinzufügen</translation>
    </message>
    <message>
        <source>Any other tool, for this mask</source>
        <translation>Jedes andere Werkzeug, für diese Maske</translation>
    </message>
    <message>
        <source>Choose a mask here, or by its pin on the photo</source>
        <translation>Eine Maske hier wählen, oder an ihrer Nadel auf dem Foto</translation>
    </message>
    <message>
        <source>Select a part of the photo, and then change it</source>
        <translation>Einen Teil des Fotos auswählen und dann ändern</translation>
    </message>
</context>
<context>
    <name>calotype::MergeCommands</name>
    <message>
        <source>Progress of the merge</source>
        <translation>Fortschritt des Zusammenfügens</translation>
    </message>
    <message>
        <source>Cancel the merge</source>
        <translation>Zusammenfügen abbrechen</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Wird zusammengefügt…</translation>
    </message>
    <message>
        <source>The merge will not be finished if you quit now.</source>
        <translation>Das Zusammenfügen wird nicht abgeschlossen, wenn Sie jetzt beenden.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>The photos were not merged: %1.</source>
        <translation>Die Fotos wurden nicht zusammengefügt: %1.</translation>
    </message>
    <message>
        <source>Merged into %1</source>
        <translation>Zu %1 zusammengefügt</translation>
    </message>
</context>
<context>
    <name>calotype::MixerControl</name>
    <message>
        <source>Drag up or down on the picture to change the colours that are under the pointer. Escape ends</source>
        <translation>Im Bild nach oben oder unten ziehen, um die Farben unter dem Zeiger zu ändern. Esc beendet</translation>
    </message>
    <message>
        <source>No colour here</source>
        <translation>Hier ist keine Farbe</translation>
    </message>
</context>
<context>
    <name>calotype::ModePanel</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Back to Edit (Enter or Escape)</source>
        <translation>Zurück zu Bearbeiten (Eingabe oder Escape)</translation>
    </message>
</context>
<context>
    <name>calotype::ModelDialog</name>
    <message>
        <source>Selection model</source>
        <translation>Auswahlmodell</translation>
    </message>
    <message>
        <source>This build of Calotype has no ONNX Runtime, so it can select only skies. For subjects and objects, build it with ./run where micromamba is installed.</source>
        <translation>Diesem Calotype fehlt ONNX Runtime, daher kann es nur Himmel auswählen. Für Motive und Objekte mit ./run bauen, wo micromamba installiert ist.</translation>
    </message>
    <message>
        <source>Selecting subjects and objects needs a model.</source>
        <translation>Das Auswählen von Motiven und Objekten braucht ein Modell.</translation>
    </message>
    <message>
        <source>Skies are selected much better with a model.</source>
        <translation>Mit einem Modell wird der Himmel viel besser ausgewählt.</translation>
    </message>
    <message>
        <source>It is downloaded once, and runs on this computer: no photo leaves it.

%1
Size: %2
Licence: %3
From: %4</source>
        <translation>Es wird einmal heruntergeladen und läuft auf diesem Rechner: kein Foto verlässt ihn.

%1
Größe: %2
Lizenz: %3
Von: %4</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>Ohne Modell</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Downloading %1 (%2)</source>
        <translation>%1 wird heruntergeladen (%2)</translation>
    </message>
    <message>
        <source>The download failed: %1</source>
        <translation>Das Herunterladen ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The folder that has the model</source>
        <translation>Der Ordner mit dem Modell</translation>
    </message>
    <message>
        <source>The model is not in %1.</source>
        <translation>Das Modell ist nicht in %1.</translation>
    </message>
</context>
<context>
    <name>calotype::MoveCommands</name>
    <message>
        <source>Move to a folder</source>
        <translation>In einen Ordner verschieben</translation>
    </message>
    <message>
        <source>No file manager was found to show %1</source>
        <translation>Es wurde kein Dateimanager gefunden, um %1 zu zeigen</translation>
    </message>
    <message>
        <source>Moving photos…</source>
        <translation>Fotos werden verschoben…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing was moved</source>
        <translation>Nichts wurde verschoben</translation>
    </message>
</context>
<context>
    <name>calotype::Navigator</name>
    <message>
        <source>Navigator</source>
        <translation>Navigator</translation>
    </message>
    <message>
        <source>Click or drag to look closely at a part of the photo</source>
        <translation>Klicken oder ziehen, um einen Teil des Fotos genau anzusehen</translation>
    </message>
</context>
<context>
    <name>calotype::NoticeBar</name>
    <message>
        <source>Show all in full</source>
        <translation>Alle vollständig anzeigen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>calotype::OperatorList</name>
    <message>
        <source>Groups of tools</source>
        <translation>Werkzeuggruppen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>No tool or command matches</source>
        <translation>Kein Werkzeug und kein Befehl passt</translation>
    </message>
    <message>
        <source>Find a tool or a command</source>
        <translation>Werkzeug oder Befehl suchen</translation>
    </message>
    <message>
        <source>End the search (Escape)</source>
        <translation>Suche beenden (Escape)</translation>
    </message>
    <message>
        <source>Find a tool</source>
        <translation>Werkzeug suchen</translation>
    </message>
</context>
<context>
    <name>calotype::OperatorPanel</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Add another %1</source>
        <translation>Weitere Instanz von %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%1 on</source>
        <translation>%1 ein</translation>
    </message>
    <message>
        <source>Switch %1 on or off</source>
        <translation>%1 ein- oder ausschalten</translation>
    </message>
    <message>
        <source>Add another %1, which a mask can limit to a part of the picture</source>
        <translation>Weitere Instanz von %1, die eine Maske auf einen Teil des Bildes begrenzen kann</translation>
    </message>
</context>
<context>
    <name>calotype::OptionBox</name>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (unbekannt)</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Datei wählen…</translation>
    </message>
</context>
<context>
    <name>calotype::PartRow</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Schnittmenge</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>A gradient. Drag from full effect to none</source>
        <translation>Ein Verlauf. Von voller Wirkung bis zu keiner ziehen</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Radial</translation>
    </message>
    <message>
        <source>An ellipse. Drag from its centre; Shift keeps its shape</source>
        <translation>Eine Ellipse. Von der Mitte aus ziehen; Umschalt behält die Form bei</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Paint on the picture. Shift erases, and Ctrl pans</source>
        <translation>Ins Bild malen. Umschalt radiert, Strg verschiebt die Ansicht</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>Luminanz</translation>
    </message>
    <message>
        <source>A range of tones. Click one in the picture</source>
        <translation>Ein Tonwertbereich. Einen Tonwert im Bild anklicken</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>A range of colours. Click one in the picture</source>
        <translation>Ein Farbbereich. Eine Farbe im Bild anklicken</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>The sky, also between twigs</source>
        <translation>Der Himmel, auch zwischen Zweigen</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>The main person, animal or thing</source>
        <translation>Die wichtigste Person, das Tier oder Ding</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Click a thing. More clicks add to it, and with Shift take away</source>
        <translation>Ein Ding anklicken. Weitere Klicks fügen hinzu, mit Umschalt nehmen sie weg</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Another mask, which this one follows</source>
        <translation>Eine andere Maske, der diese folgt</translation>
    </message>
    <message>
        <source>Copy of a mask</source>
        <translation>Kopie einer Maske</translation>
    </message>
    <message>
        <source>What was another mask, until that was deleted</source>
        <translation>Was eine andere Maske war, bis sie gelöscht wurde</translation>
    </message>
    <message>
        <source>Select it again, as the photo is now</source>
        <translation>Erneut auswählen, so wie das Foto jetzt ist</translation>
    </message>
    <message>
        <source>Invert this part</source>
        <translation>Diesen Teil umkehren</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Diesen Teil entfernen</translation>
    </message>
    <message>
        <source>How it combines with the parts above</source>
        <translation>Wie er mit den Teilen darüber verrechnet wird</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A grey picture that is stored with the edit</source>
        <translation>Ein Graustufenbild, das mit der Bearbeitung gespeichert wird</translation>
    </message>
</context>
<context>
    <name>calotype::PathForm</name>
    <message>
        <source>Choose the folder</source>
        <translation>Ordner wählen</translation>
    </message>
</context>
<context>
    <name>calotype::PendingSelection</name>
    <message>
        <source>No sky was found in this photo</source>
        <translation>In diesem Foto wurde kein Himmel gefunden</translation>
    </message>
    <message>
        <source>Nothing was found to select</source>
        <translation>Es wurde nichts zum Auswählen gefunden</translation>
    </message>
    <message>
        <source>It could not be selected: %1</source>
        <translation>Es ließ sich nicht auswählen: %1</translation>
    </message>
    <message>
        <source>Click the thing that you want to select</source>
        <translation>Das Ding anklicken, das ausgewählt werden soll</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>Wird ausgewählt…</translation>
    </message>
</context>
<context>
    <name>calotype::PhotoFilterModel</name>
    <message>
        <source>Paired with %1</source>
        <translation>Paar mit %1</translation>
    </message>
    <message numerus="yes">
        <source>In a stack of %n photo(s)</source>
        <translation>
            <numerusform>In einem Stapel von %n Foto</numerusform>
            <numerusform>In einem Stapel von %n Fotos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::PhotoMover</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) renamed</source>
        <translation>
            <numerusform>%n Foto umbenannt</numerusform>
            <numerusform>%n Fotos umbenannt</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to a folder</source>
        <translation>In einen Ordner verschieben</translation>
    </message>
    <message>
        <source>“%1” is now “%2”, as its name was taken there</source>
        <translation>„%1“ heißt jetzt „%2“, da der Name dort vergeben war</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n photo(s) to “%1”</source>
        <translation>
            <numerusform>%n Foto nach „%1“ verschoben</numerusform>
            <numerusform>%n Fotos nach „%1“ verschoben</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was moved</source>
        <translation>Nichts wurde verschoben</translation>
    </message>
</context>
<context>
    <name>calotype::PhotoView</name>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Filmstrip</source>
        <translation>Filmstreifen</translation>
    </message>
    <message>
        <source>There are no photos in this folder.</source>
        <translation>In diesem Ordner liegen keine Fotos.</translation>
    </message>
    <message>
        <source>Looking through the photos…</source>
        <translation>Fotos werden durchgesehen…</translation>
    </message>
    <message>
        <source>No photo matches the filter.</source>
        <translation>Kein Foto passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>calotype::PreferencesDialog</name>
    <message>
        <source>%L1 GB</source>
        <translation>%L1 GB</translation>
    </message>
    <message>
        <source>%L1 MB</source>
        <translation>%L1 MB</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Voreinstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Numbers and dates keep to the system&apos;s format.</source>
        <translation>Zahlen und Datumsangaben behalten das Format des Systems.</translation>
    </message>
    <message>
        <source>Screen &amp;profile</source>
        <translation>ProgressSink&amp;profil</translation>
    </message>
    <message>
        <source>The screen&apos;s own</source>
        <translation>Das des Bildschirms</translation>
    </message>
    <message>
        <source>It changes how photos look here, and never what is exported.</source>
        <translation>Es ändert, wie Fotos hier aussehen, aber nie den Export.</translation>
    </message>
    <message>
        <source>Left to the desktop</source>
        <translation>Dem Desktop überlassen</translation>
    </message>
    <message>
        <source>This desktop manages colour itself. Choose a profile only if it does not apply your screen&apos;s.</source>
        <translation>Dieser Desktop verwaltet Farben selbst. Wählen Sie nur dann ein Profil, wenn er das Ihres Bildschirms nicht anwendet.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>No device is in use.</source>
        <translation>Es wird kein Gerät verwendet.</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>In Verwendung: %1</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1 (nicht gefunden)</translation>
    </message>
    <message>
        <source>%1 on the command line overrides this choice.</source>
        <translation>%1 auf der Befehlszeile hat Vorrang vor dieser Wahl.</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>Sp&amp;eicher</translation>
    </message>
    <message>
        <source>Restart Calotype for this to take effect.</source>
        <translation>Das wirkt nach einem Neustart von Calotype.</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>ICC-Profile (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
    <message>
        <source>The processor, because a driver crashed</source>
        <translation>Der Prozessor, weil ein Treiber abgestürzt ist</translation>
    </message>
    <message>
        <source>The most device memory for the view, thumbnails and exports together.</source>
        <translation>Die Obergrenze des Gerätespeichers für Ansicht, Miniaturen und Exporte zusammen.</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Grafikkarte</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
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
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>How much of the preset that you have just applied</source>
        <translation>Wie stark die eben angewendete Vorgabe wirkt</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>Vorgaben importieren</translation>
    </message>
    <message>
        <source>Calotype&apos;s and Lightroom&apos;s presets (*.xmp *.XMP *.lrtemplate)</source>
        <translation>Vorgaben von Calotype und Lightroom (*.xmp *.XMP *.lrtemplate)</translation>
    </message>
    <message>
        <source>Apply on top of other presets</source>
        <translation>Zusätzlich zu anderen Vorgaben anwenden</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Default for raws from %1</source>
        <translation>Standard für Raws von %1</translation>
    </message>
    <message>
        <source>Default for finished pictures from %1</source>
        <translation>Standard für fertige Bilder von %1</translation>
    </message>
    <message>
        <source>This camera has no default preset</source>
        <translation>Diese Kamera hat keine Standardvorgabe</translation>
    </message>
    <message>
        <source>This camera&apos;s photos that have no edit now start from “%1”</source>
        <translation>Unbearbeitete Fotos dieser Kamera beginnen jetzt mit „%1“</translation>
    </message>
    <message>
        <source>Takes off what presets have set, and keeps your own changes</source>
        <translation>Nimmt zurück, was Vorgaben gesetzt haben, und behält eigene Änderungen</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Eigene Vorgaben</translation>
    </message>
    <message>
        <source>There is a preset called “%1” already.</source>
        <translation>Es gibt schon eine Vorgabe namens „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Saved the preset “%1”</source>
        <translation>Vorgabe „%1“ gespeichert</translation>
    </message>
    <message>
        <source>Rename the preset</source>
        <translation>Vorgabe umbenennen</translation>
    </message>
    <message>
        <source>Delete the preset “%1”? Photos keep their settings.</source>
        <translation>Die Vorgabe „%1“ löschen? Fotos behalten ihre Einstellungen.</translation>
    </message>
    <message>
        <source>Presets and sidecars (*.xmp)</source>
        <translation>Vorgaben und Sidecar-Dateien (*.xmp)</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) imported</source>
        <translation>
            <numerusform>%n Vorgabe importiert</numerusform>
            <numerusform>%n Vorgaben importiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be imported. %1</source>
        <translation>
            <numerusform>%n Datei ließ sich nicht importieren. %1</numerusform>
            <numerusform>%n Dateien ließen sich nicht importieren. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the preset</source>
        <translation>Vorgabe exportieren</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no preset</comment>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>There is a file called “%1” already.</source>
        <translation>Es gibt schon eine Datei namens „%1“.</translation>
    </message>
</context>
<context>
    <name>calotype::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>calotype::PrintDialog</name>
    <message>
        <source>%1, a contact sheet</source>
        <translation>%1, ein Kontaktbogen</translation>
    </message>
    <message>
        <source>Left to the printer (sRGB)</source>
        <translation>Dem Drucker überlassen (sRGB)</translation>
    </message>
    <message>
        <source>%1 ppi</source>
        <translation>%1 ppi</translation>
    </message>
    <message>
        <source>On every side, in mm, cm or in</source>
        <translation>An jeder Seite, in mm, cm oder in</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Print photos</source>
        <translation>Fotos drucken</translation>
    </message>
    <message>
        <source>Progress of the print</source>
        <translation>Fortschritt des Drucks</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>ICC-Profile (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation>&amp;Ausrichtung</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Rand</translation>
    </message>
    <message>
        <source>Photos on a pa&amp;ge</source>
        <translation>&amp;Fotos pro Seite</translation>
    </message>
    <message>
        <source>&amp;Captions</source>
        <translation>&amp;Beschriftung</translation>
    </message>
    <message>
        <source>Printer&apos;s pro&amp;file</source>
        <translation>Dr&amp;uckerprofil</translation>
    </message>
    <message>
        <source>Rendering &amp;intent</source>
        <translation>Renderpr&amp;iorität</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>Auf&amp;lösung</translation>
    </message>
    <message>
        <source>Turn off the printer&apos;s own colour management, or the colours are converted twice.</source>
        <translation>Das Farbmanagement des Druckers ausschalten, sonst werden die Farben zweimal umgerechnet.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>An den Drucker gesendet</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf, and it cannot be a link.</source>
        <translation>Der Dateiname muss auf .pdf enden, und die Datei darf kein Link sein.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be printed. %1</source>
        <translation>
            <numerusform>%n Foto ließ sich nicht drucken. %1</numerusform>
            <numerusform>%n Fotos ließen sich nicht drucken. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ProofBar</name>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>Perceptual</source>
        <translation>Perzeptiv</translation>
    </message>
    <message>
        <source>Proof profile</source>
        <translation>Proof-Profil</translation>
    </message>
    <message>
        <source>A colour space, or the profile of a printer and its paper</source>
        <translation>Ein Farbraum oder das Profil eines Druckers mit seinem Papier</translation>
    </message>
    <message>
        <source>Rendering intent</source>
        <translation>Renderpriorität</translation>
    </message>
    <message>
        <source>Relative keeps the colours that can be printed. Perceptual moves all, to keep them apart</source>
        <translation>Relativ erhält die druckbaren Farben. Perzeptiv verschiebt alle, damit sie unterscheidbar bleiben</translation>
    </message>
    <message>
        <source>Paper white</source>
        <translation>Papierweiß</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>ICC-Profile (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
    <message>
        <source>There is no proof: %1</source>
        <translation>Kein Softproof möglich: %1</translation>
    </message>
    <message>
        <source>Shows the paper&apos;s own white and the ink&apos;s own black</source>
        <translation>Zeigt das Weiß des Papiers und das Schwarz der Tinte</translation>
    </message>
</context>
<context>
    <name>calotype::QuitHandler</name>
    <message>
        <source>Calotype was ended before it had finished. %1</source>
        <translation>Calotype wurde beendet, bevor es fertig war. %1</translation>
    </message>
    <message numerus="yes">
        <source>Settings have yet to be put on %n photo(s).</source>
        <translation>
            <numerusform>Auf %n Foto müssen noch Einstellungen übertragen werden.</numerusform>
            <numerusform>Auf %n Fotos müssen noch Einstellungen übertragen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Ohne Speichern beenden</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Do not quit</source>
        <translation>Nicht beenden</translation>
    </message>
    <message numerus="yes">
        <source>Calotype will quit when it has saved %Ln more photo(s).</source>
        <translation>
            <numerusform>Calotype wird beendet, sobald noch %Ln Foto gespeichert ist.</numerusform>
            <numerusform>Calotype wird beendet, sobald noch %Ln Fotos gespeichert sind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>saving %n photo(s) before quitting</source>
        <translation>
            <numerusform>vor dem Beenden wird %n Foto gespeichert</numerusform>
            <numerusform>vor dem Beenden werden %n Fotos gespeichert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settings were not put on %n photo(s).</source>
        <translation>
            <numerusform>Die Einstellungen wurden auf %n Foto nicht angewendet.</numerusform>
            <numerusform>Die Einstellungen wurden auf %n Fotos nicht angewendet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::RatioPicker</name>
    <message>
        <source>Ratio</source>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>Custom ratio</source>
        <translation>Eigenes Seitenverhältnis</translation>
    </message>
    <message>
        <source>Such as 11:14</source>
        <translation>Etwa 11:14</translation>
    </message>
    <message>
        <source>Swap landscape and portrait</source>
        <translation>Quer- und Hochformat tauschen</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Eigenes…</translation>
    </message>
</context>
<context>
    <name>calotype::RecentFolders</name>
    <message>
        <source>&amp;Clear this list</source>
        <translation>Liste &amp;leeren</translation>
    </message>
</context>
<context>
    <name>calotype::RemovePanel</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Builds on what is around the stroke</source>
        <translation>Baut auf dem auf, was den Strich umgibt</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Copies one place, and matches it to its new surroundings</source>
        <translation>Kopiert eine Stelle und gleicht sie ihrer neuen Umgebung an</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Klonen</translation>
    </message>
    <message>
        <source>Copies one place as it is</source>
        <translation>Kopiert eine Stelle, wie sie ist</translation>
    </message>
    <message>
        <source>Brush over a thing to remove it. Hold Ctrl to move the picture</source>
        <translation>Über ein Ding malen, um es zu entfernen. Mit Strg lässt sich das Bild verschieben</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>How gradually the copy fades out</source>
        <translation>Wie allmählich die Kopie ausläuft</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>How much of the copy shows</source>
        <translation>Wie stark die Kopie zu sehen ist</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Andere versuchen</translation>
    </message>
    <message>
        <source>Finds another fill or source for the selected stroke, or else the last</source>
        <translation>Sucht eine andere Füllung oder Quelle für den gewählten Strich, sonst für den letzten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the selected stroke (Delete)</source>
        <translation>Den gewählten Strich löschen (Entf)</translation>
    </message>
    <message>
        <source>Sensor dust</source>
        <translation>Sensorstaub</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>No dust was found</source>
        <translation>Kein Staub gefunden</translation>
    </message>
    <message>
        <source>Specks healed: %1</source>
        <translation>Entfernte Flecken: %1</translation>
    </message>
</context>
<context>
    <name>calotype::RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Old name</source>
        <translation>Alter Name</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>Datei&amp;name</translation>
    </message>
    <message>
        <source>&amp;First number</source>
        <translation>&amp;Erste Nummer</translation>
    </message>
    <message>
        <source>Where a name is taken, a number is added to it.</source>
        <translation>Ist ein Name vergeben, wird eine Nummer angehängt.</translation>
    </message>
</context>
<context>
    <name>calotype::RenderingChooser</name>
    <message>
        <source>Rendering</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>How the light of the scene becomes the tones of the picture</source>
        <translation>Wie das Licht der Szene zu den Tönen des Bildes wird</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Leaves the tones as they are. A JPEG has been rendered already</source>
        <translation>Lässt die Töne, wie sie sind. Ein JPEG hat seine Wiedergabe schon</translation>
    </message>
    <message>
        <source>Rendering: off</source>
        <translation>Wiedergabe: aus</translation>
    </message>
    <message>
        <source>Rendering: reset</source>
        <translation>Wiedergabe: zurückgesetzt</translation>
    </message>
</context>
<context>
    <name>calotype::RetouchQueue</name>
    <message>
        <source>This tool was set by a newer version of Calotype. Reset it to use it here</source>
        <translation>Dieses Werkzeug wurde mit einer neueren Version von Calotype eingestellt. Nach dem Zurücksetzen ist es hier verwendbar</translation>
    </message>
    <message>
        <source>Nothing was removed: %1</source>
        <translation>Nichts wurde entfernt: %1</translation>
    </message>
</context>
<context>
    <name>calotype::SaveStatus</name>
    <message>
        <source>Progress of saving</source>
        <translation>Fortschritt des Speicherns</translation>
    </message>
    <message>
        <source>Try to save now</source>
        <translation>Jetzt zu speichern versuchen</translation>
    </message>
    <message>
        <source>Saving: %L1 of %L2</source>
        <translation>Speichern: %L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln not saved</source>
        <comment>photos</comment>
        <translation>
            <numerusform>%Ln nicht gespeichert</numerusform>
            <numerusform>%Ln nicht gespeichert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop waiting for %n missing photo(s)</source>
        <translation>
            <numerusform>Nicht mehr auf %n fehlendes Foto warten</numerusform>
            <numerusform>Nicht mehr auf %n fehlende Fotos warten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the photo is missing, or has been replaced</source>
        <translation>%1: Das Foto fehlt oder wurde ersetzt</translation>
    </message>
    <message>
        <source>Changes to these photos are written to their sidecars as soon as that is possible.</source>
        <translation>Änderungen an diesen Fotos werden in ihre Sidecar-Dateien geschrieben, sobald das möglich ist.</translation>
    </message>
</context>
<context>
    <name>calotype::Scopes</name>
    <message>
        <source>The pixel under the pointer, in sRGB</source>
        <translation>Das Pixel unter dem Zeiger, in sRGB</translation>
    </message>
    <message>
        <source>R %1   G %2   B %3</source>
        <extracomment>Red, green and blue.</extracomment>
        <translation>R %1   G %2   B %3</translation>
    </message>
</context>
<context>
    <name>calotype::ScreenColour</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Colours are shown as sRGB, because the screen&apos;s profile cannot be used: %1</source>
        <translation>Farben werden als sRGB angezeigt, weil das Monitorprofil nicht verwendbar ist: %1</translation>
    </message>
</context>
<context>
    <name>calotype::SearchBar</name>
    <message>
        <source>Filter by date</source>
        <translation>Nach Datum filtern</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Jedes Datum</translation>
    </message>
    <message>
        <source>Between two days</source>
        <translation>Zwischen zwei Tagen</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Filter by camera</source>
        <translation>Nach Kamera filtern</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Jede Kamera</translation>
    </message>
    <message>
        <source>Filter by lens</source>
        <translation>Nach Objektiv filtern</translation>
    </message>
    <message>
        <source>Any lens</source>
        <translation>Jedes Objektiv</translation>
    </message>
    <message>
        <source>Filter by file type</source>
        <translation>Nach Dateityp filtern</translation>
    </message>
    <message>
        <source>Any file type</source>
        <translation>Jeder Dateityp</translation>
    </message>
    <message>
        <source>Save search…</source>
        <translation>Suche speichern…</translation>
    </message>
</context>
<context>
    <name>calotype::SelectionCommands</name>
    <message>
        <source>Matching the exposure of %1</source>
        <translation>Belichtung wird an %1 angeglichen</translation>
    </message>
</context>
<context>
    <name>calotype::SettingRows</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The diameter, as a share of the photo&apos;s long edge. The keys [ and ] change it too</source>
        <translation>Der Durchmesser als Anteil der langen Bildkante. Auch die Tasten [ und ] ändern ihn</translation>
    </message>
</context>
<context>
    <name>calotype::SettingsCommands</name>
    <message>
        <source>Changing photos: %L1 of %L2</source>
        <translation>Fotos werden geändert: %L1 von %L2</translation>
    </message>
    <message>
        <source>Copied the settings of %1</source>
        <translation>Einstellungen von %1 kopiert</translation>
    </message>
    <message>
        <source>Nothing was copied: %1 has no change that is ticked for copying</source>
        <translation>Nichts kopiert: %1 hat keine Änderung, die zum Kopieren angehakt ist</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be changed. %1</source>
        <translation>
            <numerusform>%n Foto ließ sich nicht ändern. %1</numerusform>
            <numerusform>%n Fotos ließen sich nicht ändern. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing had to be changed</source>
        <translation>Es war nichts zu ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) changed</source>
        <translation>
            <numerusform>%n Foto geändert</numerusform>
            <numerusform>%n Fotos geändert</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::SettingsPicker</name>
    <message>
        <source>Delete these settings</source>
        <translation>Diese Einstellungen löschen</translation>
    </message>
    <message>
        <source>Saved settings</source>
        <translation>Gespeicherte Einstellungen</translation>
    </message>
    <message>
        <source>Save these settings under a name</source>
        <translation>Diese Einstellungen unter einem Namen speichern</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Save export settings</source>
        <translation>Exporteinstellungen speichern</translation>
    </message>
    <message>
        <source>There are already settings named “%1”.</source>
        <translation>Es gibt schon Einstellungen namens „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Delete the settings “%1”?</source>
        <translation>Die Einstellungen „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>calotype::ShiftTimeDialog</name>
    <message>
        <source>Shift the capture time</source>
        <translation>Aufnahmezeit verschieben</translation>
    </message>
    <message>
        <source>Shift by</source>
        <translation>Verschieben um</translation>
    </message>
    <message>
        <source>Such as +01:30, -00:00:20 or +2d 06:00</source>
        <translation>Etwa +01:30, -00:00:20 oder +2d 06:00</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n Foto</numerusform>
            <numerusform>%n Fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change the time</source>
        <translation>Zeit ändern</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Or set %1 to</source>
        <translation>Oder %1 setzen auf</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n photo(s)</source>
        <translation>
            <numerusform>%1 von %n Foto</numerusform>
            <numerusform>%1 von %n Fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>The photos&apos; times are still being read…</source>
        <translation>Die Zeiten der Fotos werden noch gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) with no capture time will be left out.</source>
        <translation>
            <numerusform>%n Foto ohne Aufnahmezeit wird ausgelassen.</numerusform>
            <numerusform>%n Fotos ohne Aufnahmezeit werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new time goes into sidecars and exports. Originals are not changed.</source>
        <translation>Die neue Zeit kommt in Sidecar-Dateien und Exporte. Originale bleiben unverändert.</translation>
    </message>
</context>
<context>
    <name>calotype::ShootBar</name>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln still to read</source>
        <translation>
            <numerusform>noch %Ln zu lesen</numerusform>
            <numerusform>noch %Ln zu lesen</numerusform>
        </translation>
    </message>
    <message>
        <source>still looking</source>
        <translation>Suche läuft</translation>
    </message>
    <message numerus="yes">
        <source>%Ln filtered out</source>
        <translation>
            <numerusform>%Ln ausgefiltert</numerusform>
            <numerusform>%Ln ausgefiltert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 selected</source>
        <translation>
            <numerusform>%Ln von %L1 ausgewählt</numerusform>
            <numerusform>%Ln von %L1 ausgewählt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>A field, slider or list that has the focus keeps the keys that it needs.</source>
        <translation>Felder, Regler und Listen mit dem Fokus behalten die Tasten, die sie brauchen.</translation>
    </message>
</context>
<context>
    <name>calotype::SideBySide</name>
    <message>
        <source>Comparing the first six of the selected photos</source>
        <translation>Die ersten sechs der ausgewählten Fotos werden verglichen</translation>
    </message>
    <message>
        <source>Photo %1 of %2</source>
        <translation>Foto %1 von %2</translation>
    </message>
</context>
<context>
    <name>calotype::SidePane</name>
    <message>
        <source>Drop from the comparison (Backspace)</source>
        <translation>Aus dem Vergleich nehmen (Rücktaste)</translation>
    </message>
</context>
<context>
    <name>calotype::SnapshotPanel</name>
    <message>
        <source>Snapshots</source>
        <translation>Schnappschüsse</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Snapshot %L1</source>
        <translation>Schnappschuss %L1</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Schnappschuss anlegen</translation>
    </message>
    <message>
        <source>Rename the snapshot</source>
        <translation>Schnappschuss umbenennen</translation>
    </message>
    <message>
        <source>Delete snapshot</source>
        <translation>Schnappschuss löschen</translation>
    </message>
</context>
<context>
    <name>calotype::StockPlot</name>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>+5 EV</source>
        <translation>+5 EV</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>650 nm</source>
        <translation>650 nm</translation>
    </message>
    <message>
        <source>The film&apos;s density curves and sensitivities</source>
        <translation>Dichtekurven und Empfindlichkeiten des Films</translation>
    </message>
    <message>
        <source>Each layer&apos;s density by exposure from middle grey, and its sensitivity by wavelength</source>
        <translation>Die Dichte jeder Schicht nach Belichtung ab Mittelgrau und ihre Empfindlichkeit nach Wellenlänge</translation>
    </message>
    <message>
        <source>This film is not available</source>
        <translation>Dieser Film ist nicht verfügbar</translation>
    </message>
</context>
<context>
    <name>calotype::TabStrip</name>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
</context>
<context>
    <name>calotype::TargetTool</name>
    <message>
        <source>Drag on the picture</source>
        <translation>Im Bild ziehen</translation>
    </message>
</context>
<context>
    <name>calotype::Text</name>
    <message>
        <source>There is no device &apos;%1&apos;; this computer has %2</source>
        <translation>Es gibt kein Gerät „%1“; dieser Rechner hat %2</translation>
    </message>
    <message>
        <source>%1 could not build the kernels of %2: %3</source>
        <translation>%1 konnte die Kernel von %2 nicht übersetzen: %3</translation>
    </message>
    <message>
        <source>A non-destructive raw photo editor.</source>
        <translation>Ein nicht-destruktiver Raw-Entwickler.</translation>
    </message>
    <message>
        <source>A photo, or a folder of photos.</source>
        <translation>Ein Foto oder ein Ordner mit Fotos.</translation>
    </message>
    <message>
        <source>The OpenCL device to render on.</source>
        <translation>Das OpenCL-Gerät, das rechnen soll.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>these primaries do not make a colour space</source>
        <translation>diese Primärfarben ergeben keinen Farbraum</translation>
    </message>
    <message>
        <source>the colour profile is damaged</source>
        <translation>das Farbprofil ist beschädigt</translation>
    </message>
    <message>
        <source>the colour profile cannot be used for output</source>
        <translation>das Farbprofil eignet sich nicht für die Ausgabe</translation>
    </message>
    <message>
        <source>a colour profile may have at most %1 MB</source>
        <translation>ein Farbprofil darf höchstens %1 MB groß sein</translation>
    </message>
    <message>
        <source>%1: no such colour profile or ICC file; the nearest names are %2</source>
        <translation>%1: weder ein Farbprofil noch eine ICC-Datei; am ähnlichsten sind %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>not an ICC colour profile</source>
        <translation>kein ICC-Farbprofil</translation>
    </message>
    <message>
        <source>not a profile for grey, RGB, CMYK or Lab pictures</source>
        <translation>kein Profil für Graustufen-, RGB-, CMYK- oder Lab-Bilder</translation>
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
        <translation>Adobe RGB (1998), kompatibel</translation>
    </message>
    <message>
        <source>ProPhoto RGB</source>
        <translation>ProPhoto RGB</translation>
    </message>
    <message>
        <source>Linear sRGB</source>
        <translation>Lineares sRGB</translation>
    </message>
    <message>
        <source>Linear Rec. 2020</source>
        <translation>Lineares Rec. 2020</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>OpenCL failed with error %1 in %2</source>
        <translation>OpenCL meldet Fehler %1 in %2</translation>
    </message>
    <message>
        <source>This edit needs more than the %1 MB of device memory allowed</source>
        <translation>Diese Bearbeitung braucht mehr als die erlaubten %1 MB Gerätespeicher</translation>
    </message>
    <message>
        <source>The kernel file %1 is missing</source>
        <translation>Die Kernel-Datei %1 fehlt</translation>
    </message>
    <message>
        <source>%1 has too little local memory for %2</source>
        <translation>%1 hat zu wenig lokalen Speicher für %2</translation>
    </message>
    <message>
        <source>That is overexposed: pick a darker grey</source>
        <translation>Das ist überbelichtet: Bitte ein dunkleres Grau wählen</translation>
    </message>
    <message>
        <source>That is outside the picture</source>
        <translation>Das liegt außerhalb des Bildes</translation>
    </message>
    <message>
        <source>That is too dark: pick a lighter grey</source>
        <translation>Das ist zu dunkel: Bitte ein helleres Grau wählen</translation>
    </message>
    <message>
        <source>%1: this profile is for another kind of colour than the photo&apos;s</source>
        <translation>%1: Dieses Profil gilt für ein anderes Farbmodell als das des Fotos</translation>
    </message>
    <message>
        <source>instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>an edit can have only one %1</source>
        <translation>eine Bearbeitung kann %1 nur einmal enthalten</translation>
    </message>
    <message>
        <source>%1 has no parameter &apos;%2&apos;; the nearest are %3</source>
        <translation>%1 hat keinen Parameter „%2“; am ähnlichsten sind %3</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;; the nearest are %2</source>
        <translation>unbekannter Name „%1“; am ähnlichsten sind %2</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;</source>
        <translation>es gibt keine Datei „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor one of %2</source>
        <translation>„%1“ ist weder eine Datei noch eines von %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form OPERATOR.PARAMETER=VALUE</source>
        <translation>„%1“ hat nicht die Form OPERATOR.PARAMETER=WERT</translation>
    </message>
    <message>
        <source>unknown operator &apos;%1&apos;; the nearest are %2</source>
        <translation>unbekannter Operator „%1“; am ähnlichsten sind %2</translation>
    </message>
    <message>
        <source>Mask %1: hidden</source>
        <translation>Maske %1: ausgeblendet</translation>
    </message>
    <message>
        <source>Mask %1: shown</source>
        <translation>Maske %1: eingeblendet</translation>
    </message>
    <message>
        <source>Mask %1: amount %2%</source>
        <translation>Maske %1: Stärke %2 %</translation>
    </message>
    <message>
        <source>Mask %1: part added</source>
        <translation>Maske %1: Teil hinzugefügt</translation>
    </message>
    <message>
        <source>Mask %1: part removed</source>
        <translation>Maske %1: Teil entfernt</translation>
    </message>
    <message>
        <source>Mask %1: inverted</source>
        <translation>Maske %1: umgekehrt</translation>
    </message>
    <message>
        <source>Mask %1: changed</source>
        <translation>Maske %1: geändert</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: aus</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: ein</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a simple value</source>
        <translation>„%1“ ist kein einfacher Wert</translation>
    </message>
    <message>
        <source>it is in format %1, which needs a newer Calotype</source>
        <translation>sie hat das Format %1, das ein neueres Calotype braucht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number from %2 to %3</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number from %2 to %3</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 liegt außerhalb des Bereichs von %2 bis %3</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>EV</translation>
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
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither true nor false</source>
        <translation>„%1“ ist weder true noch false</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2</source>
        <translation>„%1“ ist keines von %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a preset; the nearest are %2</source>
        <translation>„%1“ ist weder eine Datei noch eine Vorgabe; am ähnlichsten sind %2</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MB</source>
        <translation>sie überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>es ist keine Datei</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>sie ist schreibgeschützt</translation>
    </message>
    <message>
        <source>%1: a preset cannot hold a LUT of over %2 MB</source>
        <translation>%1: Eine Vorgabe kann keine LUT über %2 MB enthalten</translation>
    </message>
    <message>
        <source>%1: cannot read the edit</source>
        <translation>%1: Die Bearbeitung lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>%1: there is no Calotype edit in this file</source>
        <translation>%1: Diese Datei enthält keine Calotype-Bearbeitung</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1: Diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>%1: cannot save the edit</source>
        <translation>%1: Die Bearbeitung lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Elemente sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>A document type declaration is not allowed.</source>
        <translation>Eine Dokumenttyp-Deklaration ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>a value has a control character, which XML cannot hold</source>
        <translation>ein Wert enthält ein Steuerzeichen, das XML nicht aufnehmen kann</translation>
    </message>
    <message>
        <source>it is XML, but not XMP</source>
        <translation>es ist XML, aber kein XMP</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is there twice</source>
        <translation>„%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>&apos;%1&apos; did not compute its whole-image data</source>
        <translation>„%1“ hat seine Daten über das ganze Bild nicht berechnet</translation>
    </message>
    <message>
        <source>The region does not lie within the picture&apos;s %1 x %2 pixels</source>
        <translation>Der Bereich liegt nicht innerhalb der %1 x %2 Pixel des Bildes</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>%1 cannot hold a picture for HDR screens; choose JPEG, AVIF or JPEG XL</source>
        <translation>%1 kann kein Bild für HDR-Bildschirme aufnehmen; JPEG, AVIF oder JPEG XL wählen</translation>
    </message>
    <message>
        <source>a gain map needs an RGB profile that is one curve and a matrix</source>
        <translation>eine Gain-Map braucht ein RGB-Profil aus einer Kurve und einer Matrix</translation>
    </message>
    <message>
        <source>It is not an HDR photo, so only what the edit takes past white is brighter on an HDR screen.</source>
        <translation>Es ist kein HDR-Foto, daher ist auf einem HDR-Bildschirm nur heller, was die Bearbeitung über Weiß hebt.</translation>
    </message>
    <message>
        <source>The output profile must be an RGB profile</source>
        <translation>Das Ausgabeprofil muss ein RGB-Profil sein</translation>
    </message>
    <message>
        <source>There is not enough memory to render this photo</source>
        <translation>Der Speicher reicht nicht, um dieses Foto zu berechnen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was set by a newer version of Calotype, and this one cannot render it</source>
        <translation>„%1“ stammt aus einer neueren Version von Calotype, und diese kann es nicht berechnen</translation>
    </message>
    <message>
        <source>the mask &apos;%1&apos; is still to be selected on this photo</source>
        <translation>die Maske „%1“ muss auf diesem Foto noch ausgewählt werden</translation>
    </message>
    <message>
        <source>not a supported kind of picture (camera raw, JPEG, PNG, TIFF, HEIC, AVIF, WebP, JPEG XL, OpenEXR or Radiance HDR)</source>
        <translation>kein unterstütztes Bildformat (Kamera-Raw, JPEG, PNG, TIFF, HEIC, AVIF, WebP, JPEG XL, OpenEXR oder Radiance HDR)</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>the %1 format is not supported; convert the file to DNG or TIFF</source>
        <translation>das Format %1 wird nicht unterstützt; die Datei in DNG oder TIFF umwandeln</translation>
    </message>
    <message>
        <source>this is a folder, not a photo</source>
        <translation>dies ist ein Ordner, kein Foto</translation>
    </message>
    <message>
        <source>not an ordinary file</source>
        <translation>keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to open it</source>
        <translation>%1: Der Speicher reicht zum Öffnen nicht aus</translation>
    </message>
    <message>
        <source>%1 cannot hold %2 bits a channel</source>
        <translation>%1 kann keine %2 Bit je Kanal speichern</translation>
    </message>
    <message>
        <source>%1 holds only linear light</source>
        <translation>%1 speichert nur lineares Licht</translation>
    </message>
    <message>
        <source>the output profile must be an RGB one</source>
        <translation>das Ausgabeprofil muss ein RGB-Profil sein</translation>
    </message>
    <message>
        <source>%1 cannot hold this kind of HDR</source>
        <translation>%1 kann diese Art von HDR nicht aufnehmen</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>dies ist ein Ordner</translation>
    </message>
    <message>
        <source>this is the original, which is never overwritten</source>
        <translation>dies ist das Original, es wird nie überschrieben</translation>
    </message>
    <message>
        <source>the export would need about %1 GB of memory, which is more than this computer has</source>
        <translation>der Export bräuchte etwa %1 GB Speicher, mehr als dieser Rechner hat</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>%1 needs an RGB profile that is one curve and a matrix</source>
        <translation>%1 braucht ein RGB-Profil aus einer Kurve und einer Matrix</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to write it</source>
        <translation>%1: Der Speicher reicht zum Schreiben nicht aus</translation>
    </message>
    <message>
        <source>its white level is not above its black level</source>
        <translation>ihr Weißpegel liegt nicht über ihrem Schwarzpegel</translation>
    </message>
    <message>
        <source>this OpenEXR file has no RGB or luminance channels</source>
        <translation>diese OpenEXR-Datei hat weder RGB- noch Luminanzkanäle</translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported by libheif %1 (%2); for a newer libheif, build Calotype with ./run where micromamba is installed</source>
        <translation>diese Art von HEIF-Datei wird von libheif %1 nicht unterstützt (%2); für ein neueres libheif Calotype mit ./run bauen, wo micromamba installiert ist</translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported by the installed decoders (%1); Debian and Ubuntu have libheif-plugin-libde265 for HEIC, and libheif-plugin-dav1d for AVIF</source>
        <translation>diese Art von HEIF-Datei wird von den installierten Decodern nicht unterstützt (%1); Debian und Ubuntu haben libheif-plugin-libde265 für HEIC und libheif-plugin-dav1d für AVIF</translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported (%1)</source>
        <translation>diese Art von HEIF-Datei wird nicht unterstützt (%1)</translation>
    </message>
    <message>
        <source>its channels differ in size</source>
        <translation>ihre Kanäle sind verschieden groß</translation>
    </message>
    <message>
        <source>it is neither grey nor RGB</source>
        <translation>sie ist weder grau noch RGB</translation>
    </message>
    <message>
        <source>12-bit, lossless and hierarchical JPEGs are not supported</source>
        <translation>verlustfreie, hierarchische und 12-Bit-JPEGs werden nicht unterstützt</translation>
    </message>
    <message>
        <source>it cannot be decoded as JPEG XL</source>
        <translation>sie lässt sich nicht als JPEG XL dekodieren</translation>
    </message>
    <message>
        <source>CMYK is not supported in JPEG XL</source>
        <translation>CMYK wird in JPEG XL nicht unterstützt</translation>
    </message>
    <message>
        <source>the picture cannot be encoded as JPEG XL</source>
        <translation>das Bild lässt sich nicht als JPEG XL kodieren</translation>
    </message>
    <message>
        <source>a run is longer than its row</source>
        <translation>ein Lauf ist länger als seine Zeile</translation>
    </message>
    <message>
        <source>a row is not as wide as the picture</source>
        <translation>eine Zeile ist nicht so breit wie das Bild</translation>
    </message>
    <message>
        <source>only RGBE with rows from the top is supported in Radiance HDR</source>
        <translation>in Radiance HDR wird nur RGBE mit Zeilen von oben unterstützt</translation>
    </message>
    <message>
        <source>convert the file with Adobe DNG Converter</source>
        <translation>die Datei mit dem Adobe DNG Converter umwandeln</translation>
    </message>
    <message>
        <source>for a newer LibRaw, build Calotype with ./run where micromamba is installed; or convert the file with Adobe DNG Converter</source>
        <translation>für ein neueres LibRaw Calotype mit ./run bauen, wo micromamba installiert ist, oder die Datei mit dem Adobe DNG Converter umwandeln</translation>
    </message>
    <message>
        <source>%1 is not supported by LibRaw %2; %3</source>
        <translation>%1 wird von LibRaw %2 nicht unterstützt; %3</translation>
    </message>
    <message>
        <source>this kind of raw is not supported</source>
        <translation>diese Art von Raw wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>die %1</translation>
    </message>
    <message>
        <source>Nikon&apos;s High Efficiency compression</source>
        <translation>Nikons High-Efficiency-Kompression</translation>
    </message>
    <message>
        <source>Fujifilm&apos;s lossy compression</source>
        <translation>Fujifilms verlustbehaftete Kompression</translation>
    </message>
    <message>
        <source>Canon&apos;s C-RAW from the EOS R5 on</source>
        <translation>Canons C-RAW ab der EOS R5</translation>
    </message>
    <message>
        <source>the compression of the Panasonic %1</source>
        <translation>die Kompression der Panasonic %1</translation>
    </message>
    <message>
        <source>Sony&apos;s lossless compression</source>
        <translation>Sonys verlustfreie Kompression</translation>
    </message>
    <message>
        <source>this raw&apos;s compression</source>
        <translation>die Kompression dieses Raws</translation>
    </message>
    <message>
        <source>this DNG&apos;s kind of lossless JPEG</source>
        <translation>die Art von verlustfreiem JPEG in diesem DNG</translation>
    </message>
    <message>
        <source>no palette</source>
        <translation>keine Palette</translation>
    </message>
    <message>
        <source>too few channels</source>
        <translation>zu wenige Kanäle</translation>
    </message>
    <message>
        <source>this kind of LogLuv TIFF is not supported</source>
        <translation>diese Art von LogLuv-TIFF wird nicht unterstützt</translation>
    </message>
    <message>
        <source>this TIFF&apos;s compression (%1) is not supported</source>
        <translation>die Kompression dieses TIFFs (%1) wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the file is cut off or damaged, or is a raw from a camera that is not supported</source>
        <translation>die Datei ist unvollständig oder beschädigt oder das Raw einer nicht unterstützten Kamera</translation>
    </message>
    <message>
        <source>this TIFF&apos;s kind of %1-bit sample is not supported</source>
        <translation>die Art der %1-Bit-Werte dieses TIFFs wird nicht unterstützt</translation>
    </message>
    <message>
        <source>its chunks make no WebP picture</source>
        <translation>ihre Blöcke ergeben kein WebP-Bild</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>ihre Pixel lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>the picture cannot be encoded as WebP; try a lower quality or a smaller size</source>
        <translation>das Bild lässt sich nicht als WebP kodieren; bitte Qualität oder Größe verringern</translation>
    </message>
    <message>
        <source>WebP holds at most %1 pixels a side</source>
        <translation>WebP fasst höchstens %1 Pixel je Seite</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>the file is damaged (%1)</source>
        <translation>die Datei ist beschädigt (%1)</translation>
    </message>
    <message numerus="yes">
        <source>The decoder met %n error(s), so parts of the picture may be wrong.</source>
        <translation>
            <numerusform>Der Decoder stieß auf %n Fehler; Teile des Bildes können falsch sein.</numerusform>
            <numerusform>Der Decoder stieß auf %n Fehler; Teile des Bildes können falsch sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is cut off: it ends in zeros, as after a copy that was interrupted</source>
        <translation>die Datei ist abgeschnitten: sie endet mit Nullen, wie nach einem abgebrochenen Kopieren</translation>
    </message>
    <message>
        <source>the picture has no pixels</source>
        <translation>das Bild hat keine Pixel</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Weichzeichnen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Softens the picture, or the part of it that a mask covers</source>
        <translation>Zeichnet das Bild weich, oder den Teil, den eine Maske bedeckt</translation>
    </message>
    <message>
        <source>Soft is a Gaussian blur. Motion is a box blur, like movement in one direction. Lens makes round highlights</source>
        <translation>Weich ist ein Gaußscher Weichzeichner. Bewegung ist ein Box-Weichzeichner, wie Bewegung in eine Richtung. Objektiv macht runde Lichter</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>How far light is spread each way. For a soft blur, this is its sigma</source>
        <translation>Wie weit Licht nach jeder Seite verteilt wird. Bei Weich ist dies das Sigma</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Which way light is spread</source>
        <translation>In welche Richtung das Licht verteilt wird</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>Gives lights that have clipped their strength back, for brighter discs</source>
        <translation>Gibt beschnittenen Lichtern ihre Stärke zurück, für hellere Scheiben</translation>
    </message>
    <message>
        <source>Keep to the mask</source>
        <translation>In der Maske bleiben</translation>
    </message>
    <message>
        <source>Takes no light from outside the mask, so that a subject does not glow</source>
        <translation>Nimmt kein Licht von außerhalb der Maske, damit ein Motiv nicht ausstrahlt</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Crop and remove</source>
        <translation>Zuschnitt und Entfernen</translation>
    </message>
    <message>
        <source>Stronger or weaker colours, of the same hue and lightness</source>
        <translation>Kräftigere oder blassere Farben bei gleichem Farbton und gleicher Helligkeit</translation>
    </message>
    <message>
        <source>Vibrance</source>
        <translation>Dynamik</translation>
    </message>
    <message>
        <source>Acts most on muted colours, and spares skin</source>
        <translation>Wirkt vor allem auf gedeckte Farben und schont Hauttöne</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Acts on all colours</source>
        <translation>Wirkt auf alle Farben</translation>
    </message>
    <message>
        <source>Turns all colours round the colour wheel</source>
        <translation>Dreht alle Farben auf dem Farbkreis</translation>
    </message>
    <message>
        <source>Colour grading</source>
        <translation>Color-Grading</translation>
    </message>
    <message>
        <source>Tints the shadows, midtones and highlights</source>
        <translation>Tönt Tiefen, Mitteltöne und Lichter</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Counts more of the tones as shadows, or as highlights</source>
        <translation>Zählt mehr Tonwerte zu den Tiefen oder zu den Lichtern</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much tint</source>
        <translation>Wie stark getönt wird</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Darkens or lightens these tones</source>
        <translation>Dunkelt diese Tonwerte ab oder hellt sie auf</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Tiefen</translation>
    </message>
    <message>
        <source>Midtones</source>
        <translation>Mitteltöne</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>The tint&apos;s colour: 0 is red, 60 yellow, 120 green and 240 blue</source>
        <translation>Die Farbe der Tönung: 0 ist Rot, 60 Gelb, 120 Grün und 240 Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Keep within</source>
        <translation>Begrenzen auf</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Aqua</source>
        <translation>Aquamarin</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Colour mixer</source>
        <translation>Farbmischer</translation>
    </message>
    <message>
        <source>The hue, saturation and lightness of eight colours</source>
        <translation>Farbton, Sättigung und Helligkeit von acht Farben</translation>
    </message>
    <message>
        <source>Turns this colour towards the one before or after it</source>
        <translation>Verschiebt diese Farbe zur vorigen oder zur nächsten</translation>
    </message>
    <message>
        <source>Weakens or strengthens this colour</source>
        <translation>Schwächt oder verstärkt diese Farbe</translation>
    </message>
    <message>
        <source>Darkens or lightens this colour</source>
        <translation>Dunkelt diese Farbe ab oder hellt sie auf</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Schwarzweiß</translation>
    </message>
    <message>
        <source>Greys, as through a coloured filter</source>
        <translation>Graustufen, wie durch einen Farbfilter</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Lightens its own colour and darkens the opposite one</source>
        <translation>Hellt die eigene Farbe auf und dunkelt die Gegenfarbe ab</translation>
    </message>
    <message>
        <source>How much of the filter is mixed in</source>
        <translation>Wie stark der Filter wirkt</translation>
    </message>
    <message>
        <source>Toning</source>
        <translation>Tonung</translation>
    </message>
    <message>
        <source>Tints the greys, as sepia does</source>
        <translation>Tönt die Graustufen, etwa in Sepia</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>Darkens or lightens the edges of the cropped picture</source>
        <translation>Dunkelt die Ränder des zugeschnittenen Bildes ab oder hellt sie auf</translation>
    </message>
    <message>
        <source>Capture sharpening</source>
        <translation>Eingangsschärfung</translation>
    </message>
    <message>
        <source>Measures the blur of the lens and the sensor, and undoes it. Judge it at 100%</source>
        <translation>Misst die Unschärfe von Objektiv und Sensor und macht sie rückgängig. Bei 100&#xa0;% beurteilen</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>How much of the blur to undo</source>
        <translation>Wie viel der Unschärfe rückgängig gemacht wird</translation>
    </message>
    <message>
        <source>The size of the blur. It starts as measured, and 0 also stands for that</source>
        <translation>Die Größe der Unschärfe. Sie beginnt beim Messwert, für den auch 0 steht</translation>
    </message>
    <message>
        <source>At 50 it spares what varies no more than noise. Higher spares more</source>
        <translation>Bei 50 bleibt verschont, was nicht stärker schwankt als das Rauschen. Höher verschont mehr</translation>
    </message>
    <message>
        <source>Below 0 darkens, and above 0 fades to white</source>
        <translation>Unter 0 wird abgedunkelt, über 0 nach Weiß ausgeblendet</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>How much of the middle is left clear</source>
        <translation>Wie viel von der Mitte frei bleibt</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Weiche Kante</translation>
    </message>
    <message>
        <source>How gradually it sets in</source>
        <translation>Wie allmählich sie einsetzt</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Rundheit</translation>
    </message>
    <message>
        <source>From an oval of the picture&apos;s shape to a circle</source>
        <translation>Von einem Oval in der Form des Bildes bis zum Kreis</translation>
    </message>
    <message>
        <source>Keep highlights</source>
        <translation>Lichter erhalten</translation>
    </message>
    <message>
        <source>Lets bright things shine through the darkening</source>
        <translation>Lässt Helles durch die Abdunklung leuchten</translation>
    </message>
    <message>
        <source>Across</source>
        <extracomment>A slider that moves something to the right</extracomment>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Moves the middle to the right</source>
        <translation>Verschiebt die Mitte nach rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>A slider that moves something down</extracomment>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Moves the middle down</source>
        <translation>Verschiebt die Mitte nach unten</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Ineinanderkopieren</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Abdunkeln</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>Farbig abwedeln</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>Farbig nachbelichten</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Hartes Licht</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Weiches Licht</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>Luminanz</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Lays another picture over the photo: a logo, a texture, a second exposure</source>
        <translation>Legt ein anderes Bild über das Foto: ein Logo, eine Textur, eine zweite Belichtung</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Pictures (*.%1)</source>
        <translation>Bilder (*.%1)</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>How the two pictures combine</source>
        <translation>Wie die beiden Bilder verrechnet werden</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>How much of the layer shows</source>
        <translation>Wie stark die Ebene zu sehen ist</translation>
    </message>
    <message>
        <source>Photo&apos;s opacity</source>
        <translation>Deckkraft des Fotos</translation>
    </message>
    <message>
        <source>How much of the photo shows</source>
        <translation>Wie stark das Foto zu sehen ist</translation>
    </message>
    <message>
        <source>Blend in</source>
        <translation>Mischraum</translation>
    </message>
    <message>
        <source>Perceptual matches other editors. Linear mixes as light does</source>
        <translation>Perzeptiv entspricht anderen Programmen. Linear mischt wie Licht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a paper such as a4, letter or 10x15cm</source>
        <translation>„%1“ ist kein Papier wie a4, letter oder 10x15cm</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a width such as 10mm or 0.5in</source>
        <translation>„%1“ ist keine Breite wie 10mm oder 0.5in</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not columns and rows, such as 4x5</source>
        <translation>„%1“ sind keine Spalten und Zeilen wie 4x5</translation>
    </message>
    <message>
        <source>Portrait format</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Landscape format</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no captions</comment>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Perceptual</source>
        <translation>Perzeptiv</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>the page has no room for the photos; choose a narrower margin, or fewer on a page</source>
        <translation>die Seite hat keinen Platz für die Fotos; einen schmaleren Rand oder weniger pro Seite wählen</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Default look</source>
        <translation>Standard-Look</translation>
    </message>
    <message>
        <source>Gives a raw or HDR layer the look that it would have on its own</source>
        <translation>Gibt einer Raw- oder HDR-Ebene den Look, den sie für sich allein hätte</translation>
    </message>
    <message>
        <source>Basic development</source>
        <translation>Einfache Entwicklung</translation>
    </message>
    <message>
        <source>The layer&apos;s size at a scale of 100%</source>
        <translation>Die Größe der Ebene bei einer Skalierung von 100&#xa0;%</translation>
    </message>
    <message>
        <source>Inside the photo</source>
        <translation>Ins Foto</translation>
    </message>
    <message>
        <source>Cover the photo</source>
        <translation>Foto ausfüllen</translation>
    </message>
    <message>
        <source>Pixel for pixel</source>
        <translation>Pixel für Pixel</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>The layer&apos;s size</source>
        <translation>Die Größe der Ebene</translation>
    </message>
    <message>
        <source>To the right of the centre, in the photo&apos;s width</source>
        <translation>Rechts der Mitte, bezogen auf die Breite des Fotos</translation>
    </message>
    <message>
        <source>Below the centre, in the photo&apos;s height</source>
        <translation>Unter der Mitte, bezogen auf die Höhe des Fotos</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Turns the layer clockwise about its centre</source>
        <translation>Dreht die Ebene im Uhrzeigersinn um ihre Mitte</translation>
    </message>
    <message>
        <source>The composite layer cannot be read: %1</source>
        <translation>Die Ebene der Montage lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>Crop, straighten, turn, flip and correct perspective</source>
        <translation>Zuschneiden, ausrichten, drehen, spiegeln und die Perspektive korrigieren</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>Width to height: free, original, or any such as 16:9 or 5:7</source>
        <translation>Breite zu Höhe: frei, original oder beliebig, etwa 16:9 oder 5:7</translation>
    </message>
    <message>
        <source>Turns the picture clockwise</source>
        <translation>Dreht das Bild im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Vertical perspective</source>
        <translation>Perspektive vertikal</translation>
    </message>
    <message>
        <source>Widens the top, for a camera that pointed up; below zero, the bottom</source>
        <translation>Verbreitert oben, wenn die Kamera nach oben zeigte; unter null unten</translation>
    </message>
    <message>
        <source>Horizontal perspective</source>
        <translation>Perspektive horizontal</translation>
    </message>
    <message>
        <source>Enlarges the right side; below zero, the left</source>
        <translation>Vergrößert die rechte Seite; unter null die linke</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Scherung</translation>
    </message>
    <message>
        <source>Squares the corners of a wall that was seen from below and from the side</source>
        <translation>Macht die Ecken einer Wand rechtwinklig, die von unten und von der Seite gesehen wurde</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The most that is kept of the picture&apos;s width</source>
        <translation>Wie viel von der Bildbreite höchstens bleibt</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The most that is kept of the picture&apos;s height</source>
        <translation>Wie viel von der Bildhöhe höchstens bleibt</translation>
    </message>
    <message>
        <source>How far the crop&apos;s centre is right of the picture&apos;s</source>
        <translation>Wie weit die Mitte des Zuschnitts rechts der Bildmitte liegt</translation>
    </message>
    <message>
        <source>How far the crop&apos;s centre is below the picture&apos;s</source>
        <translation>Wie weit die Mitte des Zuschnitts unter der Bildmitte liegt</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Vierteldrehungen</translation>
    </message>
    <message>
        <source>Clockwise, before all else</source>
        <translation>Im Uhrzeigersinn, vor allem anderen</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Swaps left and right of the turned picture</source>
        <translation>Vertauscht links und rechts im gedrehten Bild</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Swaps top and bottom of the turned picture</source>
        <translation>Vertauscht oben und unten im gedrehten Bild</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a ratio: give free, original, or a width and a height such as 16:9</source>
        <translation>„%1“ ist kein Seitenverhältnis: Möglich sind free, original oder Breite und Höhe wie 16:9</translation>
    </message>
    <message>
        <source>curves are JSON such as %1</source>
        <translation>Kurven sind JSON wie %1</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Gradationskurven</translation>
    </message>
    <message>
        <source>Reshapes the tones of all channels, or of each</source>
        <translation>Formt die Tonwerte aller Kanäle oder jedes einzelnen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>What each tone becomes, from black at 0 to white at 1</source>
        <translation>Was aus jedem Tonwert wird, von Schwarz bei 0 bis Weiß bei 1</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Standard rendering</source>
        <translation>Standardwiedergabe</translation>
    </message>
    <message>
        <source>Fits the scene&apos;s light to a screen or a print, with gentle highlights</source>
        <translation>Passt das Licht der Szene an Bildschirm oder Druck an, mit sanften Lichtern</translation>
    </message>
    <message>
        <source>Spreads the tones. Middle grey stays where it is</source>
        <translation>Spreizt die Töne. Mittelgrau bleibt, wo es ist</translation>
    </message>
    <message>
        <source>How far above middle grey the scene becomes pure white</source>
        <translation>Wie weit über Mittelgrau die Szene reinweiß wird</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>Farbe der Lichter</translation>
    </message>
    <message>
        <source>How long bright things, such as sky, keep their colour</source>
        <translation>Wie lange Helles, etwa der Himmel, seine Farbe behält</translation>
    </message>
    <message>
        <source>Keep hues</source>
        <translation>Farbtöne erhalten</translation>
    </message>
    <message>
        <source>Lower lets bright colours drift as on film: fire and sunsets turn yellow</source>
        <translation>Weniger lässt helle Farben wandern wie auf Film: Feuer und Abendrot werden gelb</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Exposure, contrast, and the light in each range of tones</source>
        <translation>Belichtung, Kontrast und das Licht in jedem Tonwertbereich</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Each stop doubles the light</source>
        <translation>Jede Blendenstufe verdoppelt das Licht</translation>
    </message>
    <message>
        <source>Spreads the tones about middle grey</source>
        <translation>Spreizt die Tonwerte um Mittelgrau</translation>
    </message>
    <message>
        <source>Darkens or lightens bright areas, keeping their detail</source>
        <translation>Dunkelt helle Bereiche ab oder hellt sie auf und erhält ihre Zeichnung</translation>
    </message>
    <message>
        <source>Darkens or lightens dark areas, keeping their detail</source>
        <translation>Dunkelt dunkle Bereiche ab oder hellt sie auf und erhält ihre Zeichnung</translation>
    </message>
    <message>
        <source>Whites</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Moves the lightest tones to or from white</source>
        <translation>Schiebt die hellsten Tonwerte zum Weiß hin oder davon weg</translation>
    </message>
    <message>
        <source>Blacks</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Moves the darkest tones to or from black</source>
        <translation>Schiebt die dunkelsten Tonwerte zum Schwarz hin oder davon weg</translation>
    </message>
    <message>
        <source>is the id of a built-in stock</source>
        <translation>ist die Kennung eines mitgelieferten Materials</translation>
    </message>
    <message>
        <source>the film &apos;%1&apos; is not installed; import its profile, or choose another such as %2</source>
        <translation>der Film „%1“ ist nicht installiert; bitte sein Profil importieren oder einen anderen wählen, etwa %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a paper, not a camera film</source>
        <translation>„%1“ ist ein Papier, kein Kamerafilm</translation>
    </message>
    <message>
        <source>the paper &apos;%1&apos; is not installed; import its profile, or choose another such as %2</source>
        <translation>das Papier „%1“ ist nicht installiert; bitte sein Profil importieren oder ein anderes wählen, etwa %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a camera film, not a paper</source>
        <translation>„%1“ ist ein Kamerafilm, kein Papier</translation>
    </message>
    <message>
        <source>over %1 MB, too large for a film profile</source>
        <translation>über %1 MB, zu groß für ein Filmprofil</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>The film&apos;s own</source>
        <translation>Passend zum Film</translation>
    </message>
    <message>
        <source>None: scan the film</source>
        <translation>Keines: Film scannen</translation>
    </message>
    <message>
        <source>Half frame</source>
        <translation>Halbformat</translation>
    </message>
    <message>
        <source>35 mm</source>
        <translation>35 mm</translation>
    </message>
    <message>
        <source>6×4.5, 6×6</source>
        <translation>6×4,5; 6×6</translation>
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
        <translation>Der Film in der Kamera</translation>
    </message>
    <message>
        <source>Film data</source>
        <translation>Filmdaten</translation>
    </message>
    <message>
        <source>Identifies the film&apos;s data, so that a change is noticed</source>
        <translation>Kennzeichnet die Daten des Films, damit eine Änderung auffällt</translation>
    </message>
    <message>
        <source>More or less light on the film. A print is timed again, and so keeps its brightness</source>
        <translation>Mehr oder weniger Licht auf dem Film. Ein Abzug wird neu abgestimmt und behält so seine Helligkeit</translation>
    </message>
    <message>
        <source>The frame&apos;s long edge. Grain and halation show more on a smaller one</source>
        <translation>Die lange Kante des Bildfelds. Auf einem kleineren fallen Korn und Lichthof mehr auf</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>What the film is printed on</source>
        <translation>Worauf der Film abgezogen wird</translation>
    </message>
    <message>
        <source>Paper data</source>
        <translation>Papierdaten</translation>
    </message>
    <message>
        <source>Identifies the paper&apos;s data, so that a change is noticed</source>
        <translation>Kennzeichnet die Daten des Papiers, damit eine Änderung auffällt</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Abgezogen</translation>
    </message>
    <message>
        <source>Whether there is a paper</source>
        <translation>Ob es ein Papier gibt</translation>
    </message>
    <message>
        <source>Print exposure</source>
        <translation>Belichtung des Abzugs</translation>
    </message>
    <message>
        <source>More light on the paper makes a darker print</source>
        <translation>Mehr Licht auf dem Papier ergibt einen dunkleren Abzug</translation>
    </message>
    <message>
        <source>Magenta filter</source>
        <translation>Magentafilter</translation>
    </message>
    <message>
        <source>As in a darkroom, more makes the print greener. In CC units from neutral</source>
        <translation>Wie in der Dunkelkammer macht mehr den Abzug grüner. In CC-Einheiten ab neutral</translation>
    </message>
    <message>
        <source>As in a darkroom, more makes the print bluer. In CC units from neutral</source>
        <translation>Wie in der Dunkelkammer macht mehr den Abzug blauer. In CC-Einheiten ab neutral</translation>
    </message>
    <message>
        <source>It starts as the film&apos;s own. Judge it at 100%</source>
        <translation>Anfangs das des Films. Bei 100 % beurteilen</translation>
    </message>
    <message>
        <source>The red glow around bright lights. It starts as the film&apos;s own</source>
        <translation>Der rote Schein um helle Lichter. Anfangs der des Films</translation>
    </message>
    <message>
        <source>Auto exposure</source>
        <translation>Belichtungsautomatik</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>How much light scatters in the emulsion</source>
        <translation>Wie stark Licht in der Emulsion streut</translation>
    </message>
    <message>
        <source>Colour separation</source>
        <translation>Farbtrennung</translation>
    </message>
    <message>
        <source>Gives saturation and crisp edges, as couplers in the film hold its other layers back</source>
        <translation>Gibt Sättigung und klare Kanten, da Kuppler im Film seine anderen Schichten hemmen</translation>
    </message>
    <message>
        <source>Separation reach</source>
        <translation>Reichweite der Trennung</translation>
    </message>
    <message>
        <source>Crispness</source>
        <translation>Kantenschärfe</translation>
    </message>
    <message>
        <source>Restores the edge contrast, or acutance, that clumping takes</source>
        <translation>Gibt den Kantenkontrast (die Akutanz) zurück, den die Ballung nimmt</translation>
    </message>
    <message>
        <source>Strongest colours</source>
        <translation>Stärkste Farben</translation>
    </message>
    <message>
        <source>How they are eased into the gamut. Keep hues works in OkLCh, and dims whites. Keep whites is the ACES method</source>
        <translation>Wie sie in den Farbumfang gebracht werden. Farbtöne erhalten arbeitet in OkLCh und dämpft Weiß. Weiß erhalten ist das ACES-Verfahren</translation>
    </message>
    <message>
        <source>Keep whites</source>
        <translation>Weiß erhalten</translation>
    </message>
    <message>
        <source>Exposes, develops, prints and scans a film, in place of the standard rendering</source>
        <translation>Belichtet, entwickelt, vergrößert und scannt einen Film, anstelle der Standardwiedergabe</translation>
    </message>
    <message>
        <source>Yellow filter</source>
        <translation>Gelbfilter</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Korn</translation>
    </message>
    <message>
        <source>Halation</source>
        <translation>Lichthof</translation>
    </message>
    <message>
        <source>Exposes as a centre-weighted light meter would</source>
        <translation>Belichtet wie eine mittenbetonte Messung</translation>
    </message>
    <message>
        <source>Undo tone curve</source>
        <translation>Tonkurve aufheben</translation>
    </message>
    <message>
        <source>Takes a finished photo, such as a JPEG, back towards the scene&apos;s light. Raws and floating-point files are left alone</source>
        <translation>Führt ein fertiges Foto, etwa ein JPEG, zum Licht der Szene zurück. Raws und Gleitkommadateien bleiben unberührt</translation>
    </message>
    <message>
        <source>Highlight boost</source>
        <translation>Lichter anheben</translation>
    </message>
    <message>
        <source>Puts back light that the sensor clipped, for halation and diffusion</source>
        <translation>Gibt Licht zurück, das der Sensor beschnitten hat, für Lichthof und Diffusion</translation>
    </message>
    <message>
        <source>Boost range</source>
        <translation>Bereich der Anhebung</translation>
    </message>
    <message>
        <source>Higher reaches further down from the brightest light</source>
        <translation>Mehr reicht vom hellsten Licht weiter hinab</translation>
    </message>
    <message>
        <source>Boost from</source>
        <translation>Anheben ab</translation>
    </message>
    <message>
        <source>Tones up to this far above middle grey are not boosted</source>
        <translation>Tonwerte bis so weit über Mittelgrau werden nicht angehoben</translation>
    </message>
    <message>
        <source>Halation size</source>
        <translation>Lichthofgröße</translation>
    </message>
    <message>
        <source>How far the glow reaches</source>
        <translation>Wie weit der Schein reicht</translation>
    </message>
    <message>
        <source>Glimmer</source>
        <translation>Schimmer</translation>
    </message>
    <message>
        <source>Black mist</source>
        <translation>Schwarzer Nebel</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>As marked on such filters: 1/8, 1/4, 1/2, 1 or 2</source>
        <translation>Wie auf solchen Filtern angegeben: 1/8, 1/4, 1/2, 1 oder 2</translation>
    </message>
    <message>
        <source>How far the light is spread</source>
        <translation>Wie weit das Licht gestreut wird</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Warmer or cooler light, on top of the white balance</source>
        <translation>Wärmeres oder kühleres Licht, zusätzlich zum Weißabgleich</translation>
    </message>
    <message>
        <source>From blue to amber</source>
        <translation>Von Blau bis Bernstein</translation>
    </message>
    <message>
        <source>From green to magenta</source>
        <translation>Von Grün bis Magenta</translation>
    </message>
    <message>
        <source>Higher spreads red light further than blue</source>
        <translation>Mehr streut rotes Licht weiter als blaues</translation>
    </message>
    <message>
        <source>Development</source>
        <translation>Entwicklung</translation>
    </message>
    <message>
        <source>Pushes or pulls the film&apos;s development</source>
        <translation>Pusht oder pullt die Entwicklung des Films</translation>
    </message>
    <message>
        <source>How far that reaches. Wider gives local contrast</source>
        <translation>Wie weit das reicht. Weiter ergibt lokalen Kontrast</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>Korngröße</translation>
    </message>
    <message>
        <source>Larger particles are fewer, and so grainier</source>
        <translation>Größere Körner sind weniger zahlreich und wirken daher gröber</translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation>Ballung</translation>
    </message>
    <message>
        <source>Softens grain into clumps, and the picture with it</source>
        <translation>Ballt das Korn zu weichen Klumpen und macht auch das Bild weicher</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Each number is another piece of the same film</source>
        <translation>Jede Zahl ist ein anderes Stück desselben Films</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A noun: the picture on photographic paper</extracomment>
        <translation>Abzug</translation>
    </message>
    <message>
        <source>Paper contrast</source>
        <translation>Papierkontrast</translation>
    </message>
    <message>
        <source>A harder or softer grade of the paper</source>
        <translation>Eine härtere oder weichere Gradation des Papiers</translation>
    </message>
    <message>
        <source>Preflash</source>
        <translation>Vorbelichtung</translation>
    </message>
    <message>
        <source>A little even light on the paper, which brings tone into highlights</source>
        <translation>Etwas gleichmäßiges Licht auf dem Papier, das Zeichnung in die Lichter bringt</translation>
    </message>
    <message>
        <source>Enlarger filter</source>
        <translation>Vergrößererfilter</translation>
    </message>
    <message>
        <source>A diffusion filter under the enlarger, which spreads shadows</source>
        <translation>Ein Diffusionsfilter unter dem Vergrößerer, der die Schatten ausbreitet</translation>
    </message>
    <message>
        <source>Scan</source>
        <extracomment>A noun: the scan of the print or film</extracomment>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Black point</source>
        <translation>Schwarzpunkt</translation>
    </message>
    <message>
        <source>Scans the deepest black of a print or slide as black</source>
        <translation>Scannt das tiefste Schwarz eines Abzugs oder Dias als Schwarz</translation>
    </message>
    <message>
        <source>White point</source>
        <translation>Weißpunkt</translation>
    </message>
    <message>
        <source>Scans the clearest white of a print or slide as white</source>
        <translation>Scannt das klarste Weiß eines Abzugs oder Dias als Weiß</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Streulicht</translation>
    </message>
    <message>
        <source>Stray light from the surface, which lifts the blacks</source>
        <translation>Streulicht von der Oberfläche, das die Schwärzen anhebt</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>The colours to stay within, on screen and in every export</source>
        <translation>Der Farbraum, der am Bildschirm und in jedem Export eingehalten wird</translation>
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
        <translation>Scanner-Unschärfe</translation>
    </message>
    <message>
        <source>The softness of the scanner&apos;s lens</source>
        <translation>Die Weichheit des Scanner-Objektivs</translation>
    </message>
    <message>
        <source>Scanner sharpening</source>
        <translation>Scanner-Schärfung</translation>
    </message>
    <message>
        <source>A fine unsharp mask on the scan</source>
        <translation>Eine feine Unscharfmaskierung des Scans</translation>
    </message>
    <message>
        <source>Lens filter</source>
        <translation>Objektivfilter</translation>
    </message>
    <message>
        <source>A diffusion filter on the lens, which spreads highlights</source>
        <translation>Ein Diffusionsfilter vor dem Objektiv, der die Lichter ausbreitet</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Diffusion</translation>
    </message>
    <message>
        <source>must be a name of letters, digits and underscores, other than auto and none</source>
        <translation>muss ein Name aus Buchstaben, Ziffern und Unterstrichen sein, außer auto und none</translation>
    </message>
    <message>
        <source>gives a layer no sensitivity, or far too much</source>
        <translation>gibt einer Schicht keine oder viel zu viel Empfindlichkeit</translation>
    </message>
    <message>
        <source>must have widths above 0</source>
        <translation>muss Breiten über 0 haben</translation>
    </message>
    <message>
        <source>leaves a layer no sensitivity</source>
        <translation>lässt einer Schicht keine Empfindlichkeit</translation>
    </message>
    <message>
        <source>with channel_density, lets no light through</source>
        <translation>lässt zusammen mit channel_density kein Licht durch</translation>
    </message>
    <message>
        <source>must rise in equal steps</source>
        <translation>muss in gleichen Schritten steigen</translation>
    </message>
    <message>
        <source>must rise for a negative and fall for a positive</source>
        <translation>muss bei einem Negativ steigen und bei einem Positiv fallen</translation>
    </message>
    <message>
        <source>the data of &apos;%1&apos; has changed since this edit was made; choose it again to accept that</source>
        <translation>die Daten von „%1“ haben sich seit dieser Bearbeitung geändert; zum Übernehmen erneut auswählen</translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <translation>Hotpixel</translation>
    </message>
    <message>
        <source>Replaces single pixels of a raw that are far brighter than all around them</source>
        <translation>Ersetzt einzelne Pixel eines Raws, die viel heller sind als alle ringsum</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Higher finds fainter ones, and may take the smallest stars too</source>
        <translation>Mehr findet auch schwächere und kann die kleinsten Sterne mitnehmen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>The camera or colour profile, and the look that a raw starts from</source>
        <translation>Das Kamera- oder Farbprofil und der Look, von dem ein Raw ausgeht</translation>
    </message>
    <message>
        <source>Replaces the file&apos;s own: a DCP camera profile for a raw, and an ICC profile for any other picture</source>
        <translation>Ersetzt das der Datei: ein DCP-Kameraprofil für ein Raw, ein ICC-Profil für jedes andere Bild</translation>
    </message>
    <message>
        <source>Colour profiles (*.dcp *.icc *.icm)</source>
        <translation>Farbprofile (*.dcp *.icc *.icm)</translation>
    </message>
    <message>
        <source>Base exposure</source>
        <translation>Grundbelichtung</translation>
    </message>
    <message>
        <source>The brightness that Exposure starts from. It makes up for the room that a camera leaves for highlights</source>
        <translation>Die Helligkeit, von der die Belichtung ausgeht. Sie gleicht die Reserve aus, die eine Kamera für Lichter lässt</translation>
    </message>
    <message>
        <source>Blown highlights</source>
        <translation>Ausgefressene Lichter</translation>
    </message>
    <message>
        <source>Uses the whole of a DNG&apos;s camera profile, and not only its basic colours</source>
        <translation>Nutzt das ganze Kameraprofil eines DNG und nicht nur seine Grundfarben</translation>
    </message>
    <message>
        <source>Brightens parts of the picture as the phone did</source>
        <translation>Hellt Teile des Bildes so auf, wie es das Telefon tat</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>A raw&apos;s tones and colours: Calotype&apos;s, those of the camera&apos;s own JPEG, or the camera profile&apos;s</source>
        <translation>Töne und Farben eines Raws: die von Calotype, die des Kamera-JPEGs oder die des Kameraprofils</translation>
    </message>
    <message>
        <source>Brightens what a raw has wholly clipped, so that it stays white when exposure is lowered</source>
        <translation>Hellt auf, was im Raw ganz beschnitten ist, damit es bei geringerer Belichtung weiß bleibt</translation>
    </message>
    <message>
        <source>Embedded profile</source>
        <translation>Eingebettetes Profil</translation>
    </message>
    <message>
        <source>Phone&apos;s tone mapping</source>
        <translation>Tonwerte des Telefons</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Aus der Datei</translation>
    </message>
    <message>
        <source>a raw takes a DCP camera profile, and &apos;%1&apos; is none</source>
        <translation>ein Raw braucht ein DCP-Kameraprofil, und „%1“ ist keines</translation>
    </message>
    <message>
        <source>a DCP camera profile is only for raws</source>
        <translation>ein DCP-Kameraprofil ist nur für Raws</translation>
    </message>
    <message>
        <source>this raw has no preview that the camera&apos;s look can be taken from</source>
        <translation>dieses Raw hat keine Vorschau, aus der sich der Look der Kamera gewinnen lässt</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Corrects distortion, colour fringes and dark corners</source>
        <translation>Korrigiert Verzeichnung, Farbsäume und dunkle Ecken</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Verzeichnung</translation>
    </message>
    <message>
        <source>Straightens lines by the lens&apos;s profile</source>
        <translation>Begradigt Linien nach dem Objektivprofil</translation>
    </message>
    <message>
        <source>Vignetting</source>
        <translation>Vignettierung</translation>
    </message>
    <message>
        <source>Brightens the corners by the lens&apos;s profile</source>
        <translation>Hellt die Ecken nach dem Objektivprofil auf</translation>
    </message>
    <message>
        <source>Manual</source>
        <extracomment>Corrections that are set by hand</extracomment>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Straightens lines that bulge outward; below zero, inward</source>
        <translation>Begradigt Linien, die sich nach außen wölben; unter null nach innen</translation>
    </message>
    <message>
        <source>Red and cyan fringes</source>
        <translation>Rot/Cyan-Farbsäume</translation>
    </message>
    <message>
        <source>Shrinks the red picture</source>
        <translation>Verkleinert das rote Teilbild</translation>
    </message>
    <message>
        <source>Blue and yellow fringes</source>
        <translation>Blau/Gelb-Farbsäume</translation>
    </message>
    <message>
        <source>Shrinks the blue picture</source>
        <translation>Verkleinert das blaue Teilbild</translation>
    </message>
    <message>
        <source>Brightens the corners of the uncropped picture</source>
        <translation>Hellt die Ecken des unbeschnittenen Bildes auf</translation>
    </message>
    <message>
        <source>Takes those that are stored in the raw, if any, in place of the lens&apos;s profile</source>
        <translation>Nimmt die im Raw gespeicherten, falls vorhanden, statt des Objektivprofils</translation>
    </message>
    <message>
        <source>The higher, the more that brightening keeps to the corners</source>
        <translation>Je höher, desto mehr bleibt die Aufhellung in den Ecken</translation>
    </message>
    <message>
        <source>Use the camera&apos;s corrections</source>
        <translation>Korrekturen der Kamera nutzen</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Klarheit</translation>
    </message>
    <message>
        <source>More or less local contrast, away from strong edges</source>
        <translation>Mehr oder weniger lokaler Kontrast abseits starker Kanten</translation>
    </message>
    <message>
        <source>The contrast of shapes such as clouds, folds and faces</source>
        <translation>Der Kontrast von Formen wie Wolken, Falten und Gesichtern</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>The contrast of small detail such as bark, cloth and skin</source>
        <translation>Der Kontrast feiner Details wie Rinde, Stoff und Haut</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <translation>Dunst entfernen</translation>
    </message>
    <message>
        <source>Clears the veil of haze, mist or glare</source>
        <translation>Lichtet den Schleier von Dunst, Nebel oder Streulicht</translation>
    </message>
    <message>
        <source>How much haze is taken away. Below 0, adds some</source>
        <translation>Wie viel Dunst entfernt wird. Unter 0 kommt welcher hinzu</translation>
    </message>
    <message>
        <source>a number from %1 to %2 is expected</source>
        <translation>erwartet wird eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>it is not JSON: %1 at character %2</source>
        <translation>es ist kein JSON: %1 bei Zeichen %2</translation>
    </message>
    <message>
        <source>an object, in braces, is expected</source>
        <translation>erwartet wird ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>true or false is expected</source>
        <translation>erwartet wird true oder false</translation>
    </message>
    <message>
        <source>a list of one or more points is expected</source>
        <translation>erwartet wird eine Liste mit mindestens einem Punkt</translation>
    </message>
    <message>
        <source>one of %1 is expected</source>
        <translation>erwartet wird eines von %1</translation>
    </message>
    <message>
        <source>Mask and blending</source>
        <translation>Maske und Mischmodus</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Where it takes effect: gradients, brush strokes, and ranges of tone and colour</source>
        <translation>Wo es wirkt: Verläufe, Pinselstriche, Tonwert- und Farbbereiche</translation>
    </message>
    <message>
        <source>How much of the effect shows</source>
        <translation>Wie stark die Wirkung zu sehen ist</translation>
    </message>
    <message>
        <source>How the result combines with the picture before it</source>
        <translation>Wie das Ergebnis mit dem Bild davor verrechnet wird</translation>
    </message>
    <message>
        <source>%1 is not a number such as 0.25</source>
        <translation>%1 ist keine Zahl wie 0.25</translation>
    </message>
    <message>
        <source>%1 is too large</source>
        <translation>%1 ist zu groß</translation>
    </message>
    <message>
        <source>the count of numbers is %1 instead of %2</source>
        <translation>die Anzahl der Zahlen ist %1 statt %2</translation>
    </message>
    <message>
        <source>the size %1 is not a whole number from 2 to %2</source>
        <translation>die Größe %1 ist keine ganze Zahl von 2 bis %2</translation>
    </message>
    <message>
        <source>the size is given twice</source>
        <translation>die Größe ist zweimal angegeben</translation>
    </message>
    <message>
        <source>the file ends with no LUT_1D_SIZE or LUT_3D_SIZE</source>
        <translation>die Datei endet ohne LUT_1D_SIZE oder LUT_3D_SIZE</translation>
    </message>
    <message>
        <source>%1 is not a keyword of a .cube file</source>
        <translation>%1 ist kein Schlüsselwort einer .cube-Datei</translation>
    </message>
    <message>
        <source>there is no LUT_1D_SIZE or LUT_3D_SIZE before the entries</source>
        <translation>vor den Einträgen steht weder LUT_1D_SIZE noch LUT_3D_SIZE</translation>
    </message>
    <message>
        <source>the input range above this line does not rise from its first number to its last</source>
        <translation>der Eingabebereich über dieser Zeile steigt von der ersten zur letzten Zahl nicht an</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>a LUT may be at most %1 MB</source>
        <translation>eine LUT darf höchstens %1 MB groß sein</translation>
    </message>
    <message>
        <source>Rec. 709, gamma 2.4</source>
        <translation>Rec. 709, Gamma 2,4</translation>
    </message>
    <message>
        <source>LUT</source>
        <translation>LUT</translation>
    </message>
    <message>
        <source>A look from a .cube file</source>
        <translation>Ein Look aus einer .cube-Datei</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A 1-D or 3-D look-up table</source>
        <translation>Eine 1D- oder 3D-Lookup-Tabelle</translation>
    </message>
    <message>
        <source>Look-up tables (*.cube *.CUBE)</source>
        <translation>Lookup-Tabellen (*.cube *.CUBE)</translation>
    </message>
    <message>
        <source>How much of the look shows</source>
        <translation>Wie stark der Look zu sehen ist</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Erstellt für</translation>
    </message>
    <message>
        <source>The colour space that the table takes and gives</source>
        <translation>Der Farbraum, den die Tabelle erwartet und liefert</translation>
    </message>
    <message>
        <source>The LUT cannot be read: %1</source>
        <translation>Die LUT lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>The work-groups of %1 are too small for this patch radius</source>
        <translation>Die Arbeitsgruppen von %1 sind für diesen Feldradius zu klein</translation>
    </message>
    <message>
        <source>How unlike two patches may be and still be mixed</source>
        <translation>Wie verschieden zwei Felder sein dürfen, um noch gemischt zu werden</translation>
    </message>
    <message>
        <source>How much of the noise in lightness is removed</source>
        <translation>Wie viel Helligkeitsrauschen entfernt wird</translation>
    </message>
    <message>
        <source>Smooth noise reduction</source>
        <translation>Glatte Rauschminderung</translation>
    </message>
    <message>
        <source>Non-local means: averages pixels whose surroundings look alike. Judge it at 100%</source>
        <translation>Non-local Means: mittelt Pixel, deren Umgebung sich gleicht. Bei 100 % beurteilen</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>Luminanz</translation>
    </message>
    <message>
        <source>How much of the noise in colour is removed</source>
        <translation>Wie viel Rauschen in der Farbe entfernt wird</translation>
    </message>
    <message>
        <source>Patch radius</source>
        <translation>Feldradius</translation>
    </message>
    <message>
        <source>The size of the surroundings that are compared</source>
        <translation>Die Größe der verglichenen Umgebung</translation>
    </message>
    <message>
        <source>Search radius</source>
        <translation>Suchradius</translation>
    </message>
    <message>
        <source>How far to look. Twice as far takes four times as long</source>
        <translation>Wie weit gesucht wird. Doppelt so weit dauert viermal so lange</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <translation>Rauschminderung</translation>
    </message>
    <message>
        <source>Measures the photo&apos;s noise and removes it. Judge it at 100%</source>
        <translation>Misst das Rauschen des Fotos und entfernt es. Bei 100&#xa0;% beurteilen</translation>
    </message>
    <message>
        <source>How much of the grain to keep. A little keeps skin and stone natural</source>
        <translation>Wie viel vom Korn bleibt. Ein wenig hält Haut und Stein natürlich</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Automatic is a neural network for raws, and Classic for other photos. Classic is local regression, and Smooth is non-local means</source>
        <translation>Automatisch ist ein neuronales Netz für Raws und Klassisch für andere Fotos. Klassisch ist lokale Regression, Glatt ist Non-local Means</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Classic noise reduction</source>
        <translation>Klassische Rauschminderung</translation>
    </message>
    <message>
        <source>Local regression, which Noise reduction uses for finished pictures, with all its settings</source>
        <translation>Lokale Regression, die die Rauschminderung für fertige Bilder nutzt, mit allen Einstellungen</translation>
    </message>
    <message>
        <source>Halfway, it goes by the noise that it measured. Higher smooths more</source>
        <translation>In der Mitte richtet sie sich nach dem gemessenen Rauschen. Höher glättet mehr</translation>
    </message>
    <message>
        <source>How much of the grain is removed. Leaving a little keeps skin and stone natural</source>
        <translation>Wie viel Körnung entfernt wird. Ein kleiner Rest hält Haut und Stein natürlich</translation>
    </message>
    <message>
        <source>How much of the colour noise is removed</source>
        <translation>Wie viel Farbrauschen entfernt wird</translation>
    </message>
    <message>
        <source>How far it looks for similar pixels. Larger is smoother and slower</source>
        <translation>Wie weit nach ähnlichen Pixeln gesucht wird. Größer ist glatter und langsamer</translation>
    </message>
    <message>
        <source>Detail threshold</source>
        <translation>Detailschwelle</translation>
    </message>
    <message>
        <source>Texture fainter than this, as a share of the noise, is not followed</source>
        <translation>Struktur, die im Verhältnis zum Rauschen schwächer ist, wird nicht beachtet</translation>
    </message>
    <message>
        <source>Sharpening</source>
        <translation>Schärfen</translation>
    </message>
    <message>
        <source>Crisper edges and fine detail. Judge it at 100%</source>
        <translation>Schärfere Kanten und feine Details. Bei 100&#xa0;% beurteilen</translation>
    </message>
    <message>
        <source>How much fine detail is added</source>
        <translation>Wie stark feine Details betont werden</translation>
    </message>
    <message>
        <source>The size of the detail to bring out</source>
        <translation>Die Größe der Details, die betont werden</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Spares differences smaller than this, such as noise</source>
        <translation>Schont kleinere Unterschiede, etwa Rauschen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Fills, heals or clones away objects, spots and dust</source>
        <translation>Entfernt Objekte, Flecken und Staub durch Füllen, Reparieren oder Klonen</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>What to fill, heal or clone away</source>
        <translation>Was gefüllt, repariert oder geklont wird</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Retusche</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Entfernen: %1</translation>
    </message>
    <message>
        <source>The circles to cover, and where each is copied from</source>
        <translation>Die abzudeckenden Kreise und ihre Quellen</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>Tonemapping</translation>
    </message>
    <message>
        <source>Compresses a scene of very high contrast, in place of the standard rendering</source>
        <translation>Komprimiert eine Szene mit sehr hohem Kontrast, anstelle der Standardwiedergabe</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Soft is Reinhard&apos;s curve, and Contrasty a filmic one. Adaptive is Drago&apos;s, which goes by the brightest part</source>
        <translation>Weich ist Reinhards Kurve, Kontrastreich eine filmische. Adaptiv ist die von Drago, die sich nach dem hellsten Teil richtet</translation>
    </message>
    <message>
        <source>Contrasty</source>
        <translation>Kontrastreich</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Lower opens the shadows, higher gives more contrast</source>
        <translation>Weniger öffnet die Tiefen, mehr gibt mehr Kontrast</translation>
    </message>
    <message>
        <source>Brightest</source>
        <translation>Hellste Stelle</translation>
    </message>
    <message>
        <source>The lightness that the brightest part is given</source>
        <translation>Die Helligkeit, die die hellste Stelle erhält</translation>
    </message>
    <message>
        <source>Natural fades highlights to white. Unchanged keeps Lab&apos;s a and b as they were</source>
        <translation>Natürlich lässt Lichter zu Weiß verblassen. Unverändert behält a und b von Lab</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Puts back the local contrast that the curve takes away</source>
        <translation>Gibt den lokalen Kontrast zurück, den die Kurve nimmt</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natürlich</translation>
    </message>
    <message>
        <source>White balance</source>
        <translation>Weißabgleich</translation>
    </message>
    <message>
        <source>The light to make neutral. It starts as the camera set it</source>
        <translation>Das Licht, das neutral werden soll. Anfangs gilt die Einstellung der Kamera</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Sets the temperature and the tint for a kind of light</source>
        <translation>Setzt Temperatur und Tönung für eine Lichtart</translation>
    </message>
    <message>
        <source>As shot</source>
        <translation>Wie Aufnahme</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>a white balance that is estimated from the picture</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation>Bewölkt</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Tungsten</source>
        <translation>Kunstlicht</translation>
    </message>
    <message>
        <source>Fluorescent</source>
        <translation>Leuchtstofflampe</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Higher makes the picture warmer</source>
        <translation>Mehr macht das Bild wärmer</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Higher makes the picture more magenta, lower greener</source>
        <translation>Mehr verschiebt das Bild zu Magenta, weniger zu Grün</translation>
    </message>
    <message>
        <source>For a light beyond temperature and tint, as under water or in infrared</source>
        <translation>Für Licht jenseits von Temperatur und Tönung, etwa unter Wasser oder im Infrarot</translation>
    </message>
    <message>
        <source>Extreme light</source>
        <translation>Extremes Licht</translation>
    </message>
    <message>
        <source>A glossy colour paper with purer dyes and deeper blacks</source>
        <translation>Ein glänzendes Farbpapier mit reineren Farbstoffen und tieferem Schwarz</translation>
    </message>
    <message>
        <source>Release print film, as projected by a xenon lamp</source>
        <translation>Kino-Kopierfilm, wie mit einer Xenonlampe projiziert</translation>
    </message>
    <message>
        <source>Airy and restrained, with minty greens</source>
        <translation>Luftig und zurückhaltend, mit Minzgrün</translation>
    </message>
    <message>
        <source>Light and airy, with minty greens, cool shadows and pale skin</source>
        <translation>Hell und luftig, mit Minzgrün, kühlen Schatten und heller Haut</translation>
    </message>
    <message>
        <source>Gritty reportage: coarse grain and hard blacks</source>
        <translation>Raue Reportage: grobes Korn und hartes Schwarz</translation>
    </message>
    <message>
        <source>Smooth panchromatic greys with very fine grain</source>
        <translation>Weiche panchromatische Grautöne mit sehr feinem Korn</translation>
    </message>
    <message>
        <source>A colour paper of moderate contrast</source>
        <translation>Ein Farbpapier mit mäßigem Kontrast</translation>
    </message>
    <message>
        <source>Clean, faithful colour with a slide&apos;s deep shadows</source>
        <translation>Saubere, getreue Farben mit den tiefen Schatten eines Dias</translation>
    </message>
    <message>
        <source>A black-and-white paper of normal grade</source>
        <translation>Ein Schwarzweißpapier normaler Gradation</translation>
    </message>
    <message>
        <source>Gentle contrast, wide latitude and even skin</source>
        <translation>Sanfter Kontrast, großer Belichtungsspielraum und ebenmäßige Haut</translation>
    </message>
    <message>
        <source>A motion-picture negative with long, soft highlights</source>
        <translation>Ein Kinonegativ mit langen, weichen Lichtern</translation>
    </message>
    <message>
        <source>A motion-picture negative with teal shadows and long, soft highlights</source>
        <translation>Ein Kinonegativ mit blaugrünen Schatten und langen, weichen Lichtern</translation>
    </message>
    <message>
        <source>The cine negative without its anti-halation backing: lights glow red</source>
        <translation>Das Kinonegativ ohne Lichthofschutzschicht: Lichter glühen rot</translation>
    </message>
    <message>
        <source>Saturated, crisp and nearly free of grain</source>
        <translation>Satt, scharf und fast ohne Korn</translation>
    </message>
    <message>
        <source>Rich skies, greens and reds, natural skin and very fine grain</source>
        <translation>Satte Himmel, Grün- und Rottöne, natürliche Haut und sehr feines Korn</translation>
    </message>
    <message>
        <source>Intense greens and blues, high contrast, for landscapes</source>
        <translation>Intensives Grün und Blau, hoher Kontrast, für Landschaften</translation>
    </message>
    <message>
        <source>Golden highlights, lively reds and yellows, a little glow</source>
        <translation>Goldene Lichter, lebhaftes Rot und Gelb, ein leichter Schein</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>On the photo</source>
        <translation>Auf dem Foto</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Mausrad oder zwei Finger</translation>
    </message>
    <message>
        <source>Switch between fit and 100%</source>
        <translation>Einpassen oder 100&#xa0;%</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Leave a tool</source>
        <translation>Werkzeug verlassen</translation>
    </message>
    <message>
        <source>Masks and spots</source>
        <translation>Masken und Retusche</translation>
    </message>
    <message>
        <source>Smaller, larger</source>
        <translation>Kleiner, größer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Umschalt+Ziehen</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Strg+Ziehen</translation>
    </message>
    <message>
        <source>Show the mask</source>
        <translation>Maske anzeigen</translation>
    </message>
    <message>
        <source>Remove a part or a spot</source>
        <translation>Teil oder Fleck entfernen</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schrittweise ändern</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Mausrad</translation>
    </message>
    <message>
        <source>Move finely</source>
        <translation>Fein einstellen</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Umschalt halten</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>Wert eingeben</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Choose a point</source>
        <translation>Punkt wählen</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Add or remove a point</source>
        <translation>Punkt setzen, entfernen</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>Fokus vor, zurück</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Schaltfläche drücken</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the history is over the limit of %1 million characters</source>
        <translation>der Verlauf überschreitet die Grenze von %1 Millionen Zeichen</translation>
    </message>
    <message>
        <source>Drag, or Shift+arrows</source>
        <translation>Ziehen, Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>a screen needs an RGB profile</source>
        <translation>ein Bildschirm braucht ein RGB-Profil</translation>
    </message>
    <message>
        <source>Report a failure</source>
        <translation>Als Fehler melden</translation>
    </message>
    <message>
        <source>Skip the photo</source>
        <translation>Foto überspringen</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Nummer anhängen</translation>
    </message>
    <message>
        <source>Overwrite, but never an original</source>
        <translation>Überschreiben, aber nie ein Original</translation>
    </message>
    <message>
        <source>%1: there is no folder %2</source>
        <translation>%1: Den Ordner %2 gibt es nicht</translation>
    </message>
    <message>
        <source>%1: a link leads out of the folder</source>
        <translation>%1: Eine Verknüpfung führt aus dem Ordner hinaus</translation>
    </message>
    <message>
        <source>%1: the file exists and may be an original, which is never overwritten</source>
        <translation>%1: Die Datei existiert und könnte ein Original sein, das nie überschrieben wird</translation>
    </message>
    <message>
        <source>%1: this is a link, which is never overwritten</source>
        <translation>%1: Dies ist eine Verknüpfung, die nie überschrieben wird</translation>
    </message>
    <message>
        <source>%1: the file exists; --overwrite replaces it</source>
        <translation>%1: Die Datei existiert; --overwrite ersetzt sie</translation>
    </message>
    <message>
        <source>two of the settings would write the same files; give them different folders or names</source>
        <translation>zwei der Einstellungen würden dieselben Dateien schreiben; verschiedene Ordner oder Namen wählen</translation>
    </message>
    <message>
        <source>%1: cannot make the folder: %2</source>
        <translation>%1: Der Ordner lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>%1 has no depth &apos;%2&apos;, only %3</source>
        <translation>%1 kennt die Farbtiefe „%2“ nicht, nur %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour such as black or #f4f0e8</source>
        <translation>„%1“ ist keine Farbe wie black oder #f4f0e8</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (Zeile %2)</translation>
    </message>
    <message>
        <source>%1 has no quality that could be lowered</source>
        <translation>%1 hat keine Qualität, die sich senken ließe</translation>
    </message>
    <message>
        <source>a watermark is either a picture or a text</source>
        <translation>ein Wasserzeichen ist entweder ein Bild oder ein Text</translation>
    </message>
    <message>
        <source>the border leaves no room for the picture</source>
        <translation>der Rand lässt keinen Platz für das Bild</translation>
    </message>
    <message>
        <source>The photo&apos;s file name</source>
        <translation>Der Dateiname des Fotos</translation>
    </message>
    <message>
        <source>The name of its folder</source>
        <translation>Der Name seines Ordners</translation>
    </message>
    <message>
        <source>The number of the virtual copy</source>
        <translation>Die Nummer der virtuellen Kopie</translation>
    </message>
    <message>
        <source>A running number</source>
        <translation>Eine laufende Nummer</translation>
    </message>
    <message>
        <source>The date it was taken</source>
        <translation>Das Aufnahmedatum</translation>
    </message>
    <message>
        <source>The time it was taken</source>
        <translation>Die Aufnahmezeit</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Colour label</source>
        <translation>Farbmarkierung</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>%1 is unknown; the nearest are %2</source>
        <translation>%1 ist unbekannt; am ähnlichsten sind %2</translation>
    </message>
    <message numerus="yes">
        <source>%n exported</source>
        <translation>
            <numerusform>%n exportiert</numerusform>
            <numerusform>%n exportiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation>
            <numerusform>%n übersprungen</numerusform>
            <numerusform>%n übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <translation>
            <numerusform>%n abgebrochen</numerusform>
            <numerusform>%n abgebrochen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2, %3 s left</source>
        <translation>%1 von %2, noch %3 s</translation>
    </message>
    <message>
        <source>%1 of %2, %3 min left</source>
        <translation>%1 von %2, noch %3 min</translation>
    </message>
    <message>
        <source>%1 of %2, %3 h %4 min left</source>
        <translation>%1 von %2, noch %3 h %4 min</translation>
    </message>
    <message>
        <source>Full-size JPEG</source>
        <translation>JPEG in voller Größe</translation>
    </message>
    <message>
        <source>JPEG for the web</source>
        <translation>JPEG fürs Web</translation>
    </message>
    <message>
        <source>TIFF for print</source>
        <translation>TIFF für den Druck</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor saved settings; the nearest are %2</source>
        <translation>„%1“ ist weder eine Datei noch eine gespeicherte Einstellung; am ähnlichsten sind %2</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; may be a comment or a part of the value; put a comment on a line of its own, or the value in quotes</source>
        <translation>%1: „%2“ kann ein Kommentar oder Teil des Werts sein; den Kommentar in eine eigene Zeile oder den Wert in Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save the file as that</source>
        <translation>der Text ist nicht in UTF-8; die Datei so speichern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither [General] nor of the form key=value</source>
        <translation>„%1“ ist weder [General] noch von der Form Schlüssel=Wert</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; the nearest are %2</source>
        <translation>unbekannter Schlüssel „%1“; am ähnlichsten sind %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has been set on line %2 already</source>
        <translation>„%1“ wurde schon in Zeile %2 gesetzt</translation>
    </message>
    <message>
        <source>there are no export settings in it</source>
        <translation>es enthält keine Exporteinstellungen</translation>
    </message>
    <message>
        <source>%1: a line break cannot be saved</source>
        <translation>%1: ein Zeilenumbruch lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>No colour is pushed outside this. Choose the space that you export to</source>
        <translation>Keine Farbe wird darüber hinaus verstärkt. Am besten den Farbraum des Exports wählen</translation>
    </message>
    <message>
        <source>unknown lens &apos;%1&apos;; the nearest are %2</source>
        <translation>unbekanntes Objektiv „%1“; am ähnlichsten sind %2</translation>
    </message>
    <message>
        <source>Lens corrections</source>
        <translation>Objektivkorrektur</translation>
    </message>
    <message>
        <source>Removes colour fringes by the lens&apos;s profile</source>
        <translation>Entfernt Farbsäume nach dem Profil des Objektivs</translation>
    </message>
    <message>
        <source>Vignetting midpoint</source>
        <translation>Mittenwert der Vignettierung</translation>
    </message>
    <message>
        <source>The photo&apos;s own, or any in lensfun&apos;s database. A part of a name lists them</source>
        <translation>Das des Fotos oder eines aus der Lensfun-Datenbank. Ein Teil des Namens listet die passenden auf</translation>
    </message>
    <message>
        <source>From the photo</source>
        <translation>Aus dem Foto</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Brennweite</translation>
    </message>
    <message>
        <source>What a zoom was set to. 0 takes it from the photo</source>
        <translation>Worauf ein Zoom eingestellt war. 0 übernimmt es aus dem Foto</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>The f-number, for vignetting. 0 takes it from the photo</source>
        <translation>Die Blendenzahl, für die Vignettierung. 0 übernimmt sie aus dem Foto</translation>
    </message>
    <message>
        <source>There is no profile for the lens &apos;%1&apos; on this computer</source>
        <translation>Auf diesem Rechner gibt es kein Profil für das Objektiv „%1“</translation>
    </message>
    <message>
        <source>In the grid</source>
        <translation>Im Raster</translation>
    </message>
    <message>
        <source>Edit the photo</source>
        <translation>Foto bearbeiten</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>Mehrere auswählen</translation>
    </message>
    <message>
        <source>Shift+click, Ctrl+click</source>
        <translation>Umschalt+Klick, Strg+Klick</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Apply, or add on top</source>
        <translation>Anwenden oder ergänzen</translation>
    </message>
    <message>
        <source>Rename, delete</source>
        <translation>Umbenennen, löschen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Pasted settings</source>
        <translation>Eingefügte Einstellungen</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Gedreht</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Auto light</source>
        <translation>Automatisches Licht</translation>
    </message>
    <message>
        <source>Matched exposure</source>
        <translation>Angeglichene Belichtung</translation>
    </message>
    <message>
        <source>Kept in step</source>
        <translation>Synchronisiert</translation>
    </message>
    <message>
        <source>Camera&apos;s default: %1</source>
        <translation>Kamerastandard: %1</translation>
    </message>
    <message>
        <source>Mask %1: duplicated</source>
        <translation>Maske %1: dupliziert</translation>
    </message>
    <message>
        <source>No preset</source>
        <translation>Keine Vorgabe</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Vorgabe: %1</translation>
    </message>
    <message>
        <source>%1: the edit in this file changes nothing</source>
        <translation>%1: Die Bearbeitung in dieser Datei ändert nichts</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Vivid</source>
        <translation>Lebendig</translation>
    </message>
    <message>
        <source>More contrast and colour, with skin left natural</source>
        <translation>Mehr Kontrast und Farbe bei natürlichen Hauttönen</translation>
    </message>
    <message>
        <source>Light, even skin and quiet greens</source>
        <translation>Helle, ebenmäßige Haut und ruhiges Grün</translation>
    </message>
    <message>
        <source>Deep skies, fresh foliage and crisp detail</source>
        <translation>Tiefer Himmel, frisches Laub und klare Details</translation>
    </message>
    <message>
        <source>Golden hour</source>
        <translation>Goldene Stunde</translation>
    </message>
    <message>
        <source>The warm light of a low sun</source>
        <translation>Das warme Licht der tief stehenden Sonne</translation>
    </message>
    <message>
        <source>Teal and orange</source>
        <translation>Türkis und Orange</translation>
    </message>
    <message>
        <source>Warm subjects against cool shadows</source>
        <translation>Warme Motive vor kühlen Schatten</translation>
    </message>
    <message>
        <source>Matte</source>
        <translation>Matt</translation>
    </message>
    <message>
        <source>Soft blacks and muted colours</source>
        <translation>Weiches Schwarz und gedeckte Farben</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>A full range of greys, as through a yellow filter</source>
        <translation>Der volle Grauumfang, wie durch einen Gelbfilter</translation>
    </message>
    <message>
        <source>Dramatic</source>
        <translation>Dramatisch</translation>
    </message>
    <message>
        <source>Dark skies and hard contrast</source>
        <translation>Dunkler Himmel und harter Kontrast</translation>
    </message>
    <message>
        <source>Sepia</source>
        <translation>Sepia</translation>
    </message>
    <message>
        <source>An old, brown-toned print</source>
        <translation>Ein alter, braun getonter Abzug</translation>
    </message>
    <message>
        <source>Portrait negative</source>
        <translation>Porträtnegativ</translation>
    </message>
    <message>
        <source>Gentle contrast, even skin and fine grain</source>
        <translation>Sanfter Kontrast, ebenmäßige Haut und feines Korn</translation>
    </message>
    <message>
        <source>Summer print</source>
        <translation>Sommerabzug</translation>
    </message>
    <message>
        <source>A warm, lively holiday print</source>
        <translation>Ein warmer, lebhafter Urlaubsabzug</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>Pastell</translation>
    </message>
    <message>
        <source>An overexposed negative, printed light and airy</source>
        <translation>Ein überbelichtetes Negativ, hell und luftig abgezogen</translation>
    </message>
    <message>
        <source>Intense colour and deep shadows</source>
        <translation>Intensive Farben und tiefe Schatten</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Kino</translation>
    </message>
    <message>
        <source>Motion-picture film, with a glow around lights</source>
        <translation>Kinofilm mit einem Schein um die Lichter</translation>
    </message>
    <message>
        <source>Reportage</source>
        <translation>Reportage</translation>
    </message>
    <message>
        <source>Fast black-and-white film with coarse grain</source>
        <translation>Hochempfindlicher Schwarzweißfilm mit grobem Korn</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Keine Markierung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Markierung</translation>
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
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>On full frame</source>
        <translation>Auf Kleinbild</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Belichtungszeit</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>%1 EV</source>
        <translation>%1 EV</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Dateigröße</translation>
    </message>
    <message>
        <source>A name cannot lead out of the folder</source>
        <translation>Ein Name darf nicht aus dem Ordner hinausführen</translation>
    </message>
    <message>
        <source>The name is empty</source>
        <translation>Der Name ist leer</translation>
    </message>
    <message>
        <source>A brace is not closed, or not opened</source>
        <translation>Einer geschweiften Klammer fehlt ihr Gegenstück</translation>
    </message>
    <message>
        <source>only files whose names are in UTF-8 can be opened</source>
        <translation>nur Dateien mit Namen in UTF-8 lassen sich öffnen</translation>
    </message>
    <message>
        <source>The OpenCL driver %1 crashed or hung as it started, and is not used. &apos;calotype-cli devices&apos; tries it again.</source>
        <translation>Der OpenCL-Treiber %1 ist beim Start abgestürzt oder hängen geblieben und wird nicht verwendet. &apos;calotype-cli devices&apos; versucht es erneut.</translation>
    </message>
    <message>
        <source>The OpenCL device is out of memory or has stopped working</source>
        <translation>Das OpenCL-Gerät hat nicht genug Speicher oder ist ausgefallen</translation>
    </message>
    <message>
        <source>The preferred device, %1, was not found. The best available one is used.</source>
        <translation>Das bevorzugte Gerät %1 wurde nicht gefunden. Das beste verfügbare wird verwendet.</translation>
    </message>
    <message>
        <source>%1 (with PoCL installed, the processor would take over)</source>
        <translation>%1 (wäre PoCL installiert, würde der Prozessor übernehmen)</translation>
    </message>
    <message>
        <source>%1 has failed, so the processor is used instead, which is slower: %2</source>
        <translation>%1 ist ausgefallen, daher wird der langsamere Prozessor verwendet: %2</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a row of the history: the whole edit was reset</comment>
        <translation>Zurückgesetzt</translation>
    </message>
    <message>
        <source>Snapshot: %1</source>
        <translation>Schnappschuss: %1</translation>
    </message>
    <message>
        <source>There is a preset called “%1” already</source>
        <translation>Es gibt schon eine Vorgabe namens „%1“</translation>
    </message>
    <message>
        <source>No OpenCL device was found, or its driver could not be loaded: install your graphics card&apos;s OpenCL driver, or PoCL to run on the processor (on Debian and Ubuntu, the package pocl-opencl-icd)</source>
        <translation>Kein OpenCL-Gerät gefunden, oder sein Treiber ließ sich nicht laden: Bitte den OpenCL-Treiber der Grafikkarte installieren oder PoCL, um auf dem Prozessor zu rechnen (unter Debian und Ubuntu das Paket pocl-opencl-icd)</translation>
    </message>
    <message numerus="yes">
        <source>%1: only photos whose names are in UTF-8 can be opened; %n left out</source>
        <translation>
            <numerusform>%1: nur Fotos mit Namen in UTF-8 lassen sich öffnen; %n ausgelassen</numerusform>
            <numerusform>%1: nur Fotos mit Namen in UTF-8 lassen sich öffnen; %n ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>as against black and white</comment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Portrait</source>
        <comment>a look for faces</comment>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Landscape</source>
        <comment>a look for scenery</comment>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Slide</source>
        <comment>reversal film</comment>
        <translation>Dia</translation>
    </message>
    <message>
        <source>it is a link to a file that is not there</source>
        <translation>es ist eine Verknüpfung zu einer Datei, die es nicht gibt</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no sharpening</comment>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all metadata</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>No location, serial numbers or faces</source>
        <translation>Ohne Ort, Seriennummern und Gesichter</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no metadata</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>None</source>
        <comment>colour label</comment>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an RGB profile</source>
        <translation>„%1“ ist kein RGB-Profil</translation>
    </message>
    <message>
        <source>unknown format &apos;%1&apos;; the formats are %2</source>
        <translation>unbekanntes Format „%1“; es gibt %2</translation>
    </message>
    <message>
        <source>the picture has %1 × %2 pixels, and the limit is %3 megapixels</source>
        <translation>das Bild hat %1 × %2 Pixel, die Grenze liegt bei %3 Megapixeln</translation>
    </message>
    <message>
        <source>None</source>
        <comment>filter</comment>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Screen</source>
        <comment>a blend mode</comment>
        <translation>Negativ multiplizieren</translation>
    </message>
    <message>
        <source>Blend</source>
        <comment>a mode that adds two pictures</comment>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>The file to lay over the photo, without its own edit. To use that, export it first</source>
        <translation>Die Datei, die über das Foto gelegt wird, ohne ihre eigene Bearbeitung. Dafür zuerst exportieren</translation>
    </message>
    <message>
        <source>Gives a raw layer no corrections or camera profile, and sets its brightness automatically</source>
        <translation>Gibt einer Raw-Ebene weder Korrekturen noch Kameraprofil und setzt ihre Helligkeit automatisch</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>how a layer is sized</comment>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>aspect ratio</comment>
        <translation>Frei</translation>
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
            <numerusform>erwartet wird eine Liste mit %n Zahl</numerusform>
            <numerusform>erwartet wird eine Liste von %n Zahlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it is longer than %n characters</source>
        <translation>
            <numerusform>es ist länger als %n Zeichen</numerusform>
            <numerusform>es ist länger als %n Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Blend</source>
        <comment>label of the list of blend modes</comment>
        <translation>Mischmodus</translation>
    </message>
    <message numerus="yes">
        <source>the file ends after %1 of its %n entries</source>
        <translation>
            <numerusform>die Datei endet nach %1 von %n Eintrag</numerusform>
            <numerusform>die Datei endet nach %1 ihrer %n Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are more than the %n entries that the size calls for</source>
        <translation>
            <numerusform>es gibt mehr als den %n Eintrag, den die Größe verlangt</numerusform>
            <numerusform>es gibt mehr als die %n Einträge, die die Größe verlangt</numerusform>
        </translation>
    </message>
    <message>
        <source>The most device memory to use, for all renders together.</source>
        <translation>Die Obergrenze des Gerätespeichers für alle Berechnungen zusammen.</translation>
    </message>
    <message>
        <source>another program has locked the folder</source>
        <translation>ein anderes Programm hat den Ordner gesperrt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither JSON nor a mask&apos;s name: the edit has no masks</source>
        <translation>„%1“ ist weder JSON noch der Name einer Maske: Die Bearbeitung hat keine Masken</translation>
    </message>
    <message>
        <source>there is no mask &apos;%1&apos;; the nearest are %2</source>
        <translation>es gibt keine Maske „%1“; am ähnlichsten sind %2</translation>
    </message>
    <message>
        <source>it is not of the form NAME=JSON</source>
        <translation>es hat nicht die Form NAME=JSON</translation>
    </message>
    <message>
        <source>a name is up to %1 printable characters</source>
        <translation>ein Name hat höchstens %1 druckbare Zeichen</translation>
    </message>
    <message>
        <source>there is a mask &apos;%1&apos; already</source>
        <translation>es gibt schon eine Maske „%1“</translation>
    </message>
    <message>
        <source>a list is expected</source>
        <translation>erwartet wird eine Liste</translation>
    </message>
    <message>
        <source>a list of %1 is expected</source>
        <translation>erwartet wird eine Liste mit %1 Einträgen</translation>
    </message>
    <message>
        <source>a list of at most %1 is expected</source>
        <translation>erwartet wird eine Liste mit höchstens %1 Einträgen</translation>
    </message>
    <message>
        <source>a list of %1 to %2 is expected</source>
        <translation>erwartet wird eine Liste mit %1 bis %2 Einträgen</translation>
    </message>
    <message>
        <source>text is expected</source>
        <translation>erwartet wird ein Text</translation>
    </message>
    <message>
        <source>there must be as many pressures as points</source>
        <translation>es muss so viele Druckwerte wie Punkte geben</translation>
    </message>
    <message>
        <source>an object may have %1 points</source>
        <translation>ein Objekt darf %1 Punkte haben</translation>
    </message>
    <message>
        <source>a mask may have %1 parts</source>
        <translation>eine Maske darf %1 Teile haben</translation>
    </message>
    <message>
        <source>a mask may have %1 parts, with those of the masks in it</source>
        <translation>eine Maske darf %1 Teile haben, die der enthaltenen Masken mitgezählt</translation>
    </message>
    <message>
        <source>a brush may have %1 strokes</source>
        <translation>ein Pinsel darf %1 Striche haben</translation>
    </message>
    <message>
        <source>a mask&apos;s strokes may have %1 points</source>
        <translation>die Striche einer Maske dürfen %1 Punkte haben</translation>
    </message>
    <message>
        <source>the edit has no asset &apos;%1&apos;</source>
        <translation>die Bearbeitung enthält keine Daten „%1“</translation>
    </message>
    <message>
        <source>Mask %1: deleted</source>
        <translation>Maske %1: gelöscht</translation>
    </message>
    <message>
        <source>Mask %1: renamed to %2</source>
        <translation>Maske %1: umbenannt in %2</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>Maske %1</translation>
    </message>
    <message>
        <source>The driver of %1 has crashed Calotype. Install PoCL, and the processor is used instead.</source>
        <translation>Der Treiber von %1 hat Calotype zum Absturz gebracht. Installieren Sie PoCL, dann wird stattdessen der Prozessor verwendet.</translation>
    </message>
    <message>
        <source>The driver of %1 has crashed Calotype, so the processor is used instead, which is slower. To try the graphics card again, choose it in the preferences.</source>
        <translation>Der Treiber von %1 hat Calotype zum Absturz gebracht, daher wird der langsamere Prozessor verwendet. Um die Grafikkarte erneut zu versuchen, wählen Sie sie in den Einstellungen.</translation>
    </message>
    <message>
        <source>there is no mask &apos;%1&apos;</source>
        <translation>es gibt keine Maske „%1“</translation>
    </message>
    <message>
        <source>the mask &apos;%1&apos; cannot be a part of itself</source>
        <translation>die Maske „%1“ kann kein Teil ihrer selbst sein</translation>
    </message>
    <message>
        <source>it is not a sound PNG: %1</source>
        <translation>es ist keine gültige PNG-Datei: %1</translation>
    </message>
    <message>
        <source>it is over the limit of %1 megapixels</source>
        <translation>es überschreitet die Grenze von %1 Megapixeln</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Capture time</source>
        <translation>Aufnahmezeit</translation>
    </message>
    <message>
        <source>Another photo is now called “%1”. Check that “%2” is its sidecar.</source>
        <translation>Ein anderes Foto heißt jetzt „%1“. Prüfen Sie, ob „%2“ seine Sidecar-Datei ist.</translation>
    </message>
    <message>
        <source>The edit in “%1” was not moved to “%2”: %3</source>
        <translation>Die Bearbeitung in „%1“ wurde nicht nach „%2“ verschoben: %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (und %n weitere)</numerusform>
            <numerusform>%1 (und %n weitere)</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder is now %1</source>
        <translation>Der Ordner ist jetzt %1</translation>
    </message>
    <message>
        <source>“%1” is now “%2”</source>
        <translation>„%1“ heißt jetzt „%2“</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) renamed</source>
        <translation>
            <numerusform>%n Foto umbenannt</numerusform>
            <numerusform>%n Fotos umbenannt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the folder has been moved or removed, or its drive is gone</source>
        <translation>%1: Der Ordner wurde verschoben oder entfernt, oder sein Laufwerk fehlt</translation>
    </message>
    <message>
        <source>Moved or removed by another program: %1</source>
        <translation>Von einem anderen Programm verschoben oder entfernt: %1</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Its changes are not in its sidecar yet</source>
        <translation>Die Änderungen stehen noch nicht in der Sidecar-Datei</translation>
    </message>
    <message>
        <source>Edits are not saved. %1</source>
        <translation>Die Bearbeitung ist nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Edits are kept on this computer until the sidecar can take them. %1</source>
        <translation>Die Bearbeitung bleibt auf diesem Rechner, bis die Sidecar-Datei sie aufnehmen kann. %1</translation>
    </message>
    <message>
        <source>The sidecar is left as it is until it is mended or moved away. %1</source>
        <translation>Die Sidecar-Datei bleibt unverändert, bis sie repariert oder verschoben ist. %1</translation>
    </message>
    <message>
        <source>a point at least %1 to the right of the one before is expected</source>
        <translation>erwartet wird ein Punkt mindestens %1 rechts vom vorigen</translation>
    </message>
    <message>
        <source>no camera can have these figures</source>
        <translation>keine Kamera kann diese Werte haben</translation>
    </message>
    <message>
        <source>the asset &apos;%1&apos; is damaged</source>
        <translation>die Daten „%1“ sind beschädigt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a newer Calotype</source>
        <translation>„%1“ erfordert ein neueres Calotype</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be an operator&apos;s name</source>
        <translation>„%1“ kann nicht der Name eines Operators sein</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos;</source>
        <translation>Maske „%1“</translation>
    </message>
    <message>
        <source>the change does not fit the steps before it</source>
        <translation>die Änderung passt nicht zu den Schritten davor</translation>
    </message>
    <message>
        <source>%1: it has unsaved changes of its own</source>
        <translation>%1: Es hat eigene ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>%1: removed</source>
        <translation>%1: entfernt</translation>
    </message>
    <message>
        <source>%1: it may belong to another photo, so it is not written until it is moved or changed</source>
        <translation>%1: Sie könnte zu einem anderen Foto gehören und wird erst geschrieben, wenn sie verschoben oder geändert wurde</translation>
    </message>
    <message>
        <source>its drive has no trash, and none can be made at %1</source>
        <translation>sein Laufwerk hat keinen Papierkorb, und unter %1 lässt sich keiner anlegen</translation>
    </message>
    <message>
        <source>another file has its name now</source>
        <translation>eine andere Datei hat jetzt seinen Namen</translation>
    </message>
    <message>
        <source>Its colour space (primaries %1, transfer %2) is not supported, so its colours may be wrong.</source>
        <translation>Sein Farbraum (Primärfarben %1, Übertragung %2) wird nicht unterstützt; die Farben können falsch sein.</translation>
    </message>
    <message>
        <source>libheif has no AV1 encoder to write AVIF with: install one (on Debian and Ubuntu, the package libheif-plugin-aomenc)</source>
        <translation>libheif hat keinen AV1-Encoder, um AVIF zu schreiben: einen installieren (unter Debian und Ubuntu das Paket libheif-plugin-aomenc)</translation>
    </message>
    <message>
        <source>the camera profile&apos;s %1 is not valid</source>
        <translation>%1 im Kameraprofil ist ungültig</translation>
    </message>
    <message>
        <source>this is not a DCP camera profile</source>
        <translation>dies ist kein DCP-Kameraprofil</translation>
    </message>
    <message>
        <source>a camera profile is at most %1 MB</source>
        <translation>ein Kameraprofil hat höchstens %1 MB</translation>
    </message>
    <message>
        <source>The file&apos;s corrections in OpcodeList%1 cannot be read, so the picture may be wrong.</source>
        <translation>Die Korrekturen der Datei in OpcodeList%1 sind nicht lesbar; das Bild kann falsch sein.</translation>
    </message>
    <message>
        <source>the layout of its samples is not valid</source>
        <translation>die Anordnung seiner Werte ist ungültig</translation>
    </message>
    <message>
        <source>this DNG&apos;s kind of %1-bit sample is not supported</source>
        <translation>die Art der %1-Bit-Werte in diesem DNG wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a DNG whose tiles are stored in blocks is not supported</source>
        <translation>ein DNG, dessen Kacheln in Blöcken gespeichert sind, wird nicht unterstützt</translation>
    </message>
    <message>
        <source>its black or white level is not valid</source>
        <translation>sein Schwarz- oder Weißwert ist ungültig</translation>
    </message>
    <message>
        <source>this kind of %1 × %2 mosaic is not supported</source>
        <translation>diese Art von Mosaik mit %1 × %2 wird nicht unterstützt</translation>
    </message>
    <message>
        <source>this DNG&apos;s way of storing the samples of an unusual sensor is not supported</source>
        <translation>wie dieses DNG die Werte eines ungewöhnlichen Sensors speichert, wird nicht unterstützt</translation>
    </message>
    <message>
        <source>The file requires a correction that was not applied (DNG opcode %1), so the picture may be wrong.</source>
        <translation>Die Datei verlangt eine Korrektur, die nicht angewendet wurde (DNG-Opcode %1); das Bild kann falsch sein.</translation>
    </message>
    <message>
        <source>a DNG with more than %1 opcodes in a list is not supported</source>
        <translation>ein DNG mit mehr als %1 Opcodes in einer Liste wird nicht unterstützt</translation>
    </message>
    <message>
        <source>its gain maps or other opcodes are not valid</source>
        <translation>seine Verstärkungskarten oder andere Opcodes sind ungültig</translation>
    </message>
    <message>
        <source>The file&apos;s gain table cannot be read, so the picture may be too dark.</source>
        <translation>Die Verstärkungstabelle der Datei ist nicht lesbar; das Bild kann zu dunkel sein.</translation>
    </message>
    <message>
        <source>a tile does not fit its picture</source>
        <translation>eine Kachel passt nicht in ihr Bild</translation>
    </message>
    <message>
        <source>this DNG&apos;s predictor (%1) is not supported</source>
        <translation>der Prädiktor dieses DNG (%1) wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a tile cannot be decoded as JPEG</source>
        <translation>eine Kachel lässt sich nicht als JPEG decodieren</translation>
    </message>
    <message>
        <source>a tile cannot be decoded as JPEG XL</source>
        <translation>eine Kachel lässt sich nicht als JPEG XL decodieren</translation>
    </message>
    <message>
        <source>GoPro&apos;s GPR compression (VC-5) is not supported; convert the file with Adobe DNG Converter</source>
        <translation>GoPros GPR-Kompression (VC-5) wird nicht unterstützt; die Datei mit dem Adobe DNG Converter umwandeln</translation>
    </message>
    <message>
        <source>this DNG&apos;s compression (%1) is not supported</source>
        <translation>die Kompression dieses DNG (%1) wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a tile is missing</source>
        <translation>eine Kachel fehlt</translation>
    </message>
    <message>
        <source>Only its colour matrices are used, as %1.</source>
        <translation>Nur seine Farbmatrizen werden genutzt: %1.</translation>
    </message>
    <message>
        <source>Neither the file nor LibRaw %1 has a colour matrix for this camera, so its colours are an estimate. A DCP profile or a newer LibRaw would give the right ones.</source>
        <translation>Weder die Datei noch LibRaw %1 hat eine Farbmatrix für diese Kamera; die Farben sind daher geschätzt. Ein DCP-Profil oder ein neueres LibRaw gäbe die richtigen.</translation>
    </message>
    <message>
        <source>The file has no white balance, so that is an estimate.</source>
        <translation>Die Datei hat keinen Weißabgleich; er ist daher geschätzt.</translation>
    </message>
    <message>
        <source>a DNG in the BigTIFF format is not supported</source>
        <translation>ein DNG im Format BigTIFF wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a DNG with JPEG XL compression</source>
        <translation>ein DNG mit JPEG-XL-Kompression</translation>
    </message>
    <message>
        <source>It turns black in the middle of a row, as after a copy that was interrupted.</source>
        <translation>Es wird mitten in einer Zeile schwarz, wie nach einem abgebrochenen Kopieren.</translation>
    </message>
    <message>
        <source>Not needed while Noise reduction is on</source>
        <translation>Nicht nötig, solange die Rauschminderung an ist</translation>
    </message>
    <message>
        <source>Colour noise</source>
        <translation>Farbrauschen</translation>
    </message>
    <message>
        <source>Removes coloured speckles and blotches, and leaves the grain</source>
        <translation>Entfernt farbige Sprenkel und Flecken und lässt das Korn</translation>
    </message>
    <message>
        <source>At 50 it goes by the noise that it measured. Higher smooths more</source>
        <translation>Bei 50 richtet es sich nach dem gemessenen Rauschen. Höher glättet stärker</translation>
    </message>
    <message>
        <source>selecting a subject or an object needs a model, which is not on this computer: choose Subject under Masks in the window, or run &apos;calotype-cli models --download&apos;</source>
        <translation>das Auswählen eines Motivs oder Objekts braucht ein Modell, das auf diesem Rechner fehlt: im Fenster unter Masken Motiv wählen, oder „calotype-cli models --download“ ausführen</translation>
    </message>
    <message>
        <source>it is damaged; leave it out to have the stroke filled afresh</source>
        <translation>sie ist beschädigt; ohne sie wird der Strich neu gefüllt</translation>
    </message>
    <message>
        <source>a stroke may have at most %1 points</source>
        <translation>ein Strich darf höchstens %1 Punkte haben</translation>
    </message>
    <message>
        <source>stroke %1 is too large: one may cover %2 megapixels</source>
        <translation>Strich %1 ist zu groß: einer darf %2 Megapixel bedecken</translation>
    </message>
    <message>
        <source>the strokes are too large: together they may cover %1 megapixels</source>
        <translation>die Striche sind zu groß: zusammen dürfen sie %1 Megapixel bedecken</translation>
    </message>
    <message>
        <source>stroke %1 leaves nothing to copy from</source>
        <translation>Strich %1 lässt nichts zum Kopieren übrig</translation>
    </message>
    <message>
        <source>An object needs a point that is on it</source>
        <translation>Ein Objekt braucht einen Punkt, der darauf liegt</translation>
    </message>
    <message>
        <source>An object can have at most %1 points of each kind</source>
        <translation>Ein Objekt darf höchstens %1 Punkte jeder Art haben</translation>
    </message>
    <message>
        <source>A point of the object is outside the picture</source>
        <translation>Ein Punkt des Objekts liegt außerhalb des Bildes</translation>
    </message>
    <message>
        <source>Selecting a subject or an object needs the selection model</source>
        <translation>Das Auswählen eines Motivs oder Objekts braucht das Auswahlmodell</translation>
    </message>
    <message>
        <source>A selection needs a picture in 8-bit RGB</source>
        <translation>Eine Auswahl braucht ein Bild in 8-Bit-RGB</translation>
    </message>
    <message>
        <source>the server has stopped answering</source>
        <translation>der Server antwortet nicht mehr</translation>
    </message>
    <message>
        <source>the server sent a different or damaged file</source>
        <translation>der Server hat eine andere oder beschädigte Datei geschickt</translation>
    </message>
    <message>
        <source>the server&apos;s redirects cannot be followed</source>
        <translation>den Weiterleitungen des Servers lässt sich nicht folgen</translation>
    </message>
    <message>
        <source>%1 could not be downloaded</source>
        <translation>%1 ließ sich nicht herunterladen</translation>
    </message>
    <message>
        <source>Selecting a subject or an object needs ONNX Runtime 1.%1 or later, which is not installed</source>
        <translation>Das Auswählen eines Motivs oder Objekts braucht ONNX Runtime 1.%1 oder neuer, das nicht installiert ist</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not %2. Delete it and download the model again</source>
        <translation>%1 ist beschädigt oder nicht %2. Die Datei löschen und das Modell erneut herunterladen</translation>
    </message>
    <message>
        <source>Selecting a subject or an object needs ONNX Runtime, which this build of Calotype lacks</source>
        <translation>Das Auswählen eines Motivs oder Objekts braucht ONNX Runtime, das diesem Calotype fehlt</translation>
    </message>
    <message>
        <source>This edit does not fit %1 MB of device memory, so it was given %2 MB</source>
        <translation>Diese Bearbeitung passt nicht in %1 MB Gerätespeicher und hat daher %2 MB erhalten</translation>
    </message>
    <message>
        <source>%1: the disk is full</source>
        <translation>%1: der Datenträger ist voll</translation>
    </message>
    <message>
        <source>%1: cannot write there: %2</source>
        <translation>%1: dort lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1: cannot read it: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1: its copy in %2 differs from it, so a drive or a cable may be faulty</source>
        <translation>%1: die Kopie in %2 weicht ab; vielleicht ist ein Laufwerk oder ein Kabel defekt</translation>
    </message>
    <message>
        <source>%1: cannot move it to %2: %3</source>
        <translation>%1 lässt sich nicht nach %2 verschieben: %3</translation>
    </message>
    <message>
        <source>%1: cannot make this folder: %2</source>
        <translation>%1: der Ordner lässt sich nicht anlegen: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n Foto</numerusform>
            <numerusform>%n Fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n video(s)</source>
        <translation>
            <numerusform>%n Video</numerusform>
            <numerusform>%n Videos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: its name is not in UTF-8</source>
        <translation>%1: der Name ist nicht in UTF-8</translation>
    </message>
    <message>
        <source>%1: there is no permission to read this folder</source>
        <translation>%1: keine Berechtigung, diesen Ordner zu lesen</translation>
    </message>
    <message>
        <source>%1 cannot be given the name %2, as another file has it</source>
        <translation>%1 kann den Namen %2 nicht erhalten, da ihn eine andere Datei trägt</translation>
    </message>
    <message>
        <source>%1 has been kept, as %2 is no longer the same</source>
        <translation>%1 wurde behalten, da %2 nicht mehr gleich ist</translation>
    </message>
    <message>
        <source>%1: another program has just renamed or changed it</source>
        <translation>%1: ein anderes Programm hat es soeben umbenannt oder geändert</translation>
    </message>
    <message>
        <source>%1. Some files have temporary names until Calotype is started again.</source>
        <translation>%1. Einige Dateien haben bis zum nächsten Start von Calotype vorläufige Namen.</translation>
    </message>
    <message>
        <source>A move was interrupted, and %1</source>
        <translation>Das Verschieben wurde unterbrochen: %1</translation>
    </message>
    <message>
        <source>%1: it is inside what is being imported, which is never written</source>
        <translation>%1 liegt in der Quelle des Imports, in die nie geschrieben wird</translation>
    </message>
    <message>
        <source>%1: there is a file of this name already</source>
        <translation>%1: es gibt schon eine Datei dieses Namens</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1: diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>no folder to import to is given</source>
        <translation>es ist kein Zielordner angegeben</translation>
    </message>
    <message>
        <source>%1: it is not a folder</source>
        <translation>%1 ist kein Ordner</translation>
    </message>
    <message>
        <source>%1: the second copy needs a folder of its own</source>
        <translation>%1: die zweite Kopie braucht einen eigenen Ordner</translation>
    </message>
    <message numerus="yes">
        <source>Files: %n imported</source>
        <translation>
            <numerusform>Dateien: %n importiert</numerusform>
            <numerusform>Dateien: %n importiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n there already</source>
        <translation>
            <numerusform>%n schon vorhanden</numerusform>
            <numerusform>%n schon vorhanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backed up</source>
        <translation>
            <numerusform>%n gesichert</numerusform>
            <numerusform>%n gesichert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still to be copied</source>
        <translation>
            <numerusform>%n noch zu kopieren</numerusform>
            <numerusform>%n noch zu kopieren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: there are no photos or videos in it</source>
        <translation>%1 enthält keine Fotos oder Videos</translation>
    </message>
    <message>
        <source>%1: it is a link, which would break in another folder</source>
        <translation>%1 ist eine Verknüpfung, die in einem anderen Ordner ins Leere ginge</translation>
    </message>
    <message>
        <source>%1: it has too many files to be a folder of presets</source>
        <translation>%1: Für einen Ordner mit Vorgaben enthält er zu viele Dateien</translation>
    </message>
    <message>
        <source>%1: there are no presets in this folder</source>
        <translation>%1: In diesem Ordner gibt es keine Vorgaben</translation>
    </message>
    <message>
        <source>Only in part: lines lean too far</source>
        <translation>Nur teilweise: Linien zu schräg</translation>
    </message>
    <message>
        <source>No lines to straighten by</source>
        <translation>Keine Linien zum Ausrichten</translation>
    </message>
    <message>
        <source>Only levelled: too few verticals</source>
        <translation>Nur gedreht: zu wenige Senkrechte</translation>
    </message>
    <message>
        <source>Only verticals: no clear wall</source>
        <translation>Nur Senkrechte: keine klare Wand</translation>
    </message>
    <message>
        <source>Adds grain, and leaves the colours as they are. Judge it at 100%</source>
        <translation>Fügt Korn hinzu und lässt die Farben, wie sie sind. Bei 100 % beurteilen</translation>
    </message>
    <message>
        <source>How much grain is added</source>
        <translation>Wie viel Korn hinzukommt</translation>
    </message>
    <message>
        <source>From fine to coarse</source>
        <translation>Von fein bis grob</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Unregelmäßigkeit</translation>
    </message>
    <message>
        <source>From even to clumped</source>
        <translation>Von gleichmäßig bis klumpig</translation>
    </message>
    <message>
        <source>%1: this is not a table of cameras</source>
        <translation>%1: Dies ist keine Tabelle von Kameras</translation>
    </message>
    <message>
        <source>A preset that selects or removes something cannot be a camera&apos;s default</source>
        <translation>Eine Vorgabe, die etwas auswählt oder entfernt, kann nicht Standard einer Kamera sein</translation>
    </message>
    <message>
        <source>The camera&apos;s default preset cannot be used</source>
        <translation>Die Standardvorgabe der Kamera kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>%1: none of its settings has an equal here: %2</source>
        <translation>%1: Keine ihrer Einstellungen hat hier eine Entsprechung: %2</translation>
    </message>
    <message>
        <source>it is a Lightroom template, but not a Develop preset</source>
        <translation>Es ist eine Lightroom-Vorlage, aber keine Entwicklungsvorgabe</translation>
    </message>
    <message>
        <source>None</source>
        <comment>paper</comment>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativ</translation>
    </message>
    <message>
        <source>Inverts a scan of colour or black-and-white negative film</source>
        <translation>Kehrt den Scan eines Farb- oder Schwarzweißnegativs um</translation>
    </message>
    <message>
        <source>A black-and-white film gives a positive with no colour at all</source>
        <translation>Ein Schwarzweißfilm ergibt ein Positiv ganz ohne Farbe</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Wie erkannt</translation>
    </message>
    <message>
        <source>Calibration</source>
        <extracomment>A panel in Lightroom</extracomment>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>The film&apos;s base, and the tones of the frame that the roll goes by</source>
        <translation>Der Träger des Films und die Tonwerte des Bildes, nach dem sich der Film richtet</translation>
    </message>
    <message>
        <source>Same for the roll</source>
        <translation>Ganzer Film</translation>
    </message>
    <message>
        <source>What a photo takes from a pasted calibration. It measures the rest itself</source>
        <translation>Was ein Foto von einer eingefügten Kalibrierung übernimmt. Den Rest misst es selbst</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>Base and colour</source>
        <translation>Träger und Farbe</translation>
    </message>
    <message>
        <source>Brightness too</source>
        <translation>Auch Helligkeit</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Reaches all the detail that the film has</source>
        <translation>Erreicht alle Details, die der Film enthält</translation>
    </message>
    <message>
        <source>That is too dark for unexposed film</source>
        <translation>Das ist zu dunkel für unbelichteten Film</translation>
    </message>
    <message>
        <source>Transform</source>
        <extracomment>A panel in Lightroom</extracomment>
        <translation>Transformieren</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number</source>
        <translation>%1: „%2“ ist keine Zahl</translation>
    </message>
    <message>
        <source>line %1 is not as in a Lightroom preset</source>
        <translation>Zeile %1 passt nicht zu einer Lightroom-Vorgabe</translation>
    </message>
    <message>
        <source>its tables are nested more than %1 deep</source>
        <translation>Ihre Tabellen sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>Film and paper</source>
        <translation>Film und Papier</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>there is no program &apos;%1&apos;</source>
        <translation>es gibt kein Programm „%1“</translation>
    </message>
    <message>
        <source>It is not enlarged, so it has only %1 ppi at this size.</source>
        <translation>Es wird nicht vergrößert und hat in dieser Größe nur %1 ppi.</translation>
    </message>
    <message>
        <source>even at the lowest quality the file has %1 kB; choose fewer pixels or a higher limit</source>
        <translation>selbst bei niedrigster Qualität hat die Datei %1 kB; weniger Pixel oder eine höhere Grenze wählen</translation>
    </message>
    <message>
        <source>To fit the limit, its quality is only %1. With fewer pixels it would look better.</source>
        <translation>Um die Grenze einzuhalten, ist die Qualität nur %1. Mit weniger Pixeln sähe es besser aus.</translation>
    </message>
    <message>
        <source>a print may have at most %1 MB of pictures; print up to %2 of these photos at a time, or at a lower resolution</source>
        <translation>ein Druck darf höchstens %1 MB an Bildern haben; bis zu %2 dieser Fotos auf einmal oder mit geringerer Auflösung drucken</translation>
    </message>
    <message>
        <source>no photo is given</source>
        <translation>es ist kein Foto angegeben</translation>
    </message>
    <message>
        <source>the print could not be made</source>
        <translation>der Druck ließ sich nicht erstellen</translation>
    </message>
    <message>
        <source>the export would have more than %1 megapixels</source>
        <translation>der Export hätte mehr als %1 Megapixel</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size such as 2048, 1920x1080, 15x10cm or 6x4in</source>
        <translation>„%1“ ist keine Größe wie 2048, 1920x1080, 15x10cm oder 6x4in</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a width such as 5mm, 0.25in, 20px or 3%</source>
        <translation>„%1“ ist keine Breite wie 5mm, 0.25in, 20px oder 3%</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a file size such as 500kB or 2MB</source>
        <translation>„%1“ ist keine Dateigröße wie 500kB oder 2MB</translation>
    </message>
    <message>
        <source>no font that is installed has all the letters of &apos;%1&apos;</source>
        <translation>keine installierte Schrift hat alle Zeichen von „%1“</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top centre</source>
        <translation>Oben Mitte</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Middle left</source>
        <translation>Mitte links</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>In der Mitte</translation>
    </message>
    <message>
        <source>Middle right</source>
        <translation>Mitte rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom centre</source>
        <translation>Unten Mitte</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>%1: a raw cannot be a watermark</source>
        <translation>%1: ein Raw kann kein Wasserzeichen sein</translation>
    </message>
    <message>
        <source>%1: a watermark may have at most %2 megapixels</source>
        <translation>%1: ein Wasserzeichen darf höchstens %2 Megapixel haben</translation>
    </message>
    <message>
        <source>the text may have at most %1 letters</source>
        <translation>der Text darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>this program has no fonts</source>
        <translation>dieses Programm hat keine Schriften</translation>
    </message>
    <message>
        <source>its description is damaged</source>
        <translation>ihre Beschreibung ist beschädigt</translation>
    </message>
    <message>
        <source>it is of a newer kind</source>
        <translation>sie ist von einer neueren Art</translation>
    </message>
    <message>
        <source>it is missing from the file</source>
        <translation>sie fehlt in der Datei</translation>
    </message>
    <message>
        <source>it leads from HDR to an ordinary picture</source>
        <translation>sie führt von HDR zu einem gewöhnlichen Bild</translation>
    </message>
    <message>
        <source>its figures make no sense</source>
        <translation>ihre Werte ergeben keinen Sinn</translation>
    </message>
    <message>
        <source>its %1 × %2 pixels do not fit the picture</source>
        <translation>ihre %1 × %2 Pixel passen nicht zum Bild</translation>
    </message>
    <message>
        <source>Its HDR gain map cannot be used, so it is an ordinary photo: %1.</source>
        <translation>Seine HDR-Gain-Map ist nicht verwendbar, daher ist es ein gewöhnliches Foto: %1.</translation>
    </message>
    <message>
        <source>a merge needs at least two photos</source>
        <translation>zum Zusammenfügen sind mindestens zwei Fotos nötig</translation>
    </message>
    <message>
        <source>%1 photos are too many for this merge; the limit is %2</source>
        <translation>%1 Fotos sind zu viele zum Zusammenfügen; die Grenze ist %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist zweimal angegeben</translation>
    </message>
    <message>
        <source>%1 exists already, and is no merge, so it is never replaced</source>
        <translation>%1 gibt es schon und ist kein zusammengefügtes Foto, wird also nie ersetzt</translation>
    </message>
    <message>
        <source>%1 exists already, and is replaced only with --overwrite</source>
        <translation>%1 gibt es schon, und es wird nur mit --overwrite ersetzt</translation>
    </message>
    <message>
        <source>%1 is no folder that can be written to</source>
        <translation>%1 ist kein Ordner, in den geschrieben werden kann</translation>
    </message>
    <message>
        <source>%1: the name of a merge must end in .dng</source>
        <translation>%1: Der Name des Ergebnisses muss auf .dng enden</translation>
    </message>
    <message>
        <source>%1 has changed during the merge</source>
        <translation>%1 hat sich während des Zusammenfügens geändert</translation>
    </message>
    <message>
        <source>there is not enough memory to merge these photos</source>
        <translation>der Speicher reicht nicht, um diese Fotos zusammenzufügen</translation>
    </message>
    <message>
        <source>%1: a photo must be at least %2 pixels each way to be merged</source>
        <translation>%1: Zum Zusammenfügen muss ein Foto in jeder Richtung mindestens %2 Pixel haben</translation>
    </message>
    <message>
        <source>merging photos of this size takes %1 GB of memory, which this computer does not have</source>
        <translation>Fotos dieser Größe zusammenzufügen braucht %1 GB Speicher, die dieser Computer nicht hat</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be merged, as only one of them is a raw</source>
        <translation>%1 und %2 lassen sich nicht zusammenfügen, da nur eines ein Raw ist</translation>
    </message>
    <message>
        <source>%1 and %2 are from different cameras</source>
        <translation>%1 und %2 stammen von verschiedenen Kameras</translation>
    </message>
    <message>
        <source>%1 and %2 are of different sizes</source>
        <translation>%1 und %2 sind verschieden groß</translation>
    </message>
    <message>
        <source>%1 and %2 are in different colour spaces</source>
        <translation>%1 und %2 haben verschiedene Farbräume</translation>
    </message>
    <message>
        <source>%1 and %2 have nothing in common that is neither black nor white</source>
        <translation>%1 und %2 haben nichts gemeinsam, was weder schwarz noch weiß ist</translation>
    </message>
    <message>
        <source>%1 and %2 do not show the same view</source>
        <translation>%1 und %2 zeigen nicht dieselbe Ansicht</translation>
    </message>
    <message>
        <source>the photos have the same exposure, so they are no bracket</source>
        <translation>die Fotos sind gleich belichtet, also keine Belichtungsreihe</translation>
    </message>
    <message>
        <source>%1 and %2 differ too much in exposure for a focus stack</source>
        <translation>%1 und %2 sind für eine Fokusreihe zu verschieden belichtet</translation>
    </message>
    <message>
        <source>The scan is overexposed there</source>
        <translation>Der Scan ist dort überbelichtet</translation>
    </message>
    <message>
        <source>%1: this edit has one of the photos as a layer, and cannot be given its new name, as it is read-only or a link</source>
        <translation>%1: Diese Bearbeitung verwendet eines der Fotos als Ebene und kann dessen neuen Namen nicht erhalten, da sie schreibgeschützt oder eine Verknüpfung ist</translation>
    </message>
    <message>
        <source>Add a detail of the photo to the name</source>
        <translation>Eine Angabe zum Foto in den Namen einfügen</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1 (alt)</translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation>Chromatische Aberration</translation>
    </message>
    <message>
        <source>Removes the colour fringes that it measures on a raw&apos;s edges, with no lens profile</source>
        <translation>Entfernt die Farbsäume, die es an den Kanten eines Raws misst, ohne Objektivprofil</translation>
    </message>
    <message>
        <source>How much of the fringes to remove</source>
        <translation>Wie viel der Farbsäume entfernt wird</translation>
    </message>
</context>
<context>
    <name>calotype::TintWheel</name>
    <message>
        <source>Drag towards a colour to tint these tones. Double-click for none</source>
        <translation>Zu einer Farbe ziehen, um diese Tonwerte zu tönen. Doppelklick entfernt die Tönung</translation>
    </message>
</context>
<context>
    <name>calotype::ToolTicks</name>
    <message>
        <source>All settings of %1</source>
        <translation>Alle Einstellungen von %1</translation>
    </message>
</context>
<context>
    <name>calotype::ToolsColumn</name>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>The mode with the tools for the whole picture</extracomment>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The tools for the whole picture (Escape)</source>
        <translation>Die Werkzeuge für das ganze Bild (Escape)</translation>
    </message>
</context>
<context>
    <name>calotype::UndoStack</name>
    <message>
        <source>Going to a step of the history</source>
        <translation>Sprung im Verlauf</translation>
    </message>
</context>
<context>
    <name>calotype::UprightTool</name>
    <message>
        <source>Finding lines…</source>
        <translation>Linien werden gesucht…</translation>
    </message>
    <message>
        <source>Drag along something that should be vertical or level</source>
        <translation>An einer Kante entlangziehen, die senkrecht oder waagerecht sein soll</translation>
    </message>
    <message>
        <source>Draw a second line that runs the same way, to correct the perspective</source>
        <translation>Eine zweite Linie in derselben Richtung ziehen, um die Perspektive zu korrigieren</translation>
    </message>
    <message>
        <source>Draw another line, or drag the end of one to correct it</source>
        <translation>Eine weitere Linie ziehen oder das Ende einer Linie verschieben, um sie zu korrigieren</translation>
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
        <translation>Wellenform</translation>
    </message>
</context>
<context>
    <name>calotype::Welcome</name>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open photo…</source>
        <translation>Foto öffnen…</translation>
    </message>
    <message>
        <source>Open the library</source>
        <translation>Bibliothek öffnen</translation>
    </message>
    <message>
        <source>All the photos in your favourite folders, with your collections and searches</source>
        <translation>Alle Fotos in Ihren Favoritenordnern, mit Ihren Sammlungen und Suchen</translation>
    </message>
    <message>
        <source>Import from a card…</source>
        <translation>Von Karte importieren…</translation>
    </message>
    <message>
        <source>Start with a folder of photos</source>
        <translation>Mit einem Ordner voller Fotos beginnen</translation>
    </message>
    <message>
        <source>Open one, or drop it here. Its photos stay where they are.</source>
        <translation>Öffnen oder hier ablegen. Die Fotos bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Edits are saved as you go, and originals are never changed. %1 opens the guide.</source>
        <translation>Jede Änderung wird sofort gespeichert, Originale bleiben unberührt. %1 öffnet die Anleitung.</translation>
    </message>
    <message>
        <source>Recent folders</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>calotype::WhiteBalanceControl</name>
    <message>
        <source>Pick a grey</source>
        <translation>Grau aufnehmen</translation>
    </message>
    <message>
        <source>Click or drag over something that should be grey or white. Escape ends</source>
        <translation>Etwas anklicken oder überstreichen, das grau oder weiß sein soll. Esc beendet</translation>
    </message>
    <message>
        <source>Click or drag over something grey</source>
        <translation>Etwas Graues anklicken oder überstreichen</translation>
    </message>
</context>
</TS>
