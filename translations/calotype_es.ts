<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>calotype::AboutDialog</name>
    <message>
        <source>About Calotype</source>
        <translation>Acerca de Calotype</translation>
    </message>
    <message>
        <source>A non-destructive raw photo editor. What you see is what you export.</source>
        <translation>Un editor no destructivo de fotos raw. Lo que ve es lo que exporta.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior. Se ofrece sin ninguna garantía.</translation>
    </message>
    <message>
        <source>Made with Qt %1, OpenCL, LibRaw, Little CMS, Exiv2 and Lensfun.</source>
        <translation>Hecho con Qt %1, OpenCL, LibRaw, Little CMS, Exiv2 y Lensfun.</translation>
    </message>
</context>
<context>
    <name>calotype::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Import film profiles…</source>
        <translation>&amp;Importar perfiles de película…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Co&amp;mpress history…</source>
        <translation>Co&amp;mprimir el historial…</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Foto</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>&amp;Recortar</translation>
    </message>
    <message>
        <source>&amp;Straighten</source>
        <translation>&amp;Enderezar</translation>
    </message>
    <message>
        <source>Turn &amp;left</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation>Voltear &amp;horizontalmente</translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation>Voltear &amp;verticalmente</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>C&amp;omparar</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>&amp;100%</source>
        <translation>&amp;100&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Switch between fit and 100%</source>
        <translation>A&amp;lternar entre ajustar y 100&#xa0;%</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>A&amp;mpliar</translation>
    </message>
    <message>
        <source>Show &amp;panels</source>
        <translation>Mostrar &amp;paneles</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Abrir carpe&amp;ta…</translation>
    </message>
    <message>
        <source>&amp;Open photo…</source>
        <translation>&amp;Abrir foto…</translation>
    </message>
    <message>
        <source>Import from a car&amp;d…</source>
        <translation>Importar &amp;de una tarjeta…</translation>
    </message>
    <message>
        <source>Export &amp;as last time</source>
        <translation>Exportar como la última &amp;vez</translation>
    </message>
    <message>
        <source>Show e&amp;xports</source>
        <translation>Mostrar e&amp;xportaciones</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>Impri&amp;mir…</translation>
    </message>
    <message>
        <source>Edit in another pro&amp;gram</source>
        <translation>Editar en otro pro&amp;grama</translation>
    </message>
    <message>
        <source>C&amp;hoose the other program…</source>
        <translation>Elegir el &amp;otro programa…</translation>
    </message>
    <message>
        <source>Import &amp;presets…</source>
        <translation>Importar &amp;preajustes…</translation>
    </message>
    <message>
        <source>Import a folder of prese&amp;ts…</source>
        <translation>Importar una carpeta de prea&amp;justes…</translation>
    </message>
    <message>
        <source>Import a folder of fi&amp;lm profiles…</source>
        <translation>Importar una carpeta de perfiles de pe&amp;lícula…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Copy settings</source>
        <translation>&amp;Copiar ajustes</translation>
    </message>
    <message>
        <source>Copy c&amp;hosen settings…</source>
        <translation>Copiar a&amp;lgunos ajustes…</translation>
    </message>
    <message>
        <source>&amp;Paste settings</source>
        <translation>&amp;Pegar ajustes</translation>
    </message>
    <message>
        <source>R&amp;eset the edit</source>
        <translation>R&amp;establecer la edición</translation>
    </message>
    <message>
        <source>&amp;Keep the selection in step</source>
        <translation>Mantener la &amp;selección sincronizada</translation>
    </message>
    <message>
        <source>Match e&amp;xposure</source>
        <translation>Ig&amp;ualar la exposición</translation>
    </message>
    <message>
        <source>Convert &amp;Lightroom&apos;s edits</source>
        <translation>C&amp;onvertir las ediciones de Lightroom</translation>
    </message>
    <message>
        <source>&amp;Save as preset…</source>
        <translation>&amp;Guardar como preajuste…</translation>
    </message>
    <message>
        <source>Take a s&amp;napshot</source>
        <translation>Crear &amp;instantánea</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Find a tool</source>
        <translation>&amp;Buscar herramienta</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Cull</source>
        <translation>&amp;Clasificar</translation>
    </message>
    <message>
        <source>&amp;Previous photo</source>
        <translation>Foto &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next photo</source>
        <translation>Foto &amp;siguiente</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Sin estrellas</translation>
    </message>
    <message>
        <source>1 star</source>
        <translation>1 estrella</translation>
    </message>
    <message>
        <source>2 stars</source>
        <translation>2 estrellas</translation>
    </message>
    <message>
        <source>3 stars</source>
        <translation>3 estrellas</translation>
    </message>
    <message>
        <source>4 stars</source>
        <translation>4 estrellas</translation>
    </message>
    <message>
        <source>5 stars</source>
        <translation>5 estrellas</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>&amp;Rechazar</translation>
    </message>
    <message>
        <source>Red label</source>
        <translation>Etiqueta roja</translation>
    </message>
    <message>
        <source>Yellow label</source>
        <translation>Etiqueta amarilla</translation>
    </message>
    <message>
        <source>Green label</source>
        <translation>Etiqueta verde</translation>
    </message>
    <message>
        <source>Blue label</source>
        <translation>Etiqueta azul</translation>
    </message>
    <message>
        <source>Purple label</source>
        <translation>Etiqueta morada</translation>
    </message>
    <message>
        <source>&amp;Advance after rating</source>
        <translation>Ava&amp;nzar tras valorar</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Biblioteca</translation>
    </message>
    <message>
        <source>Show &amp;folders</source>
        <translation>&amp;Mostrar las carpetas</translation>
    </message>
    <message>
        <source>Show photos in s&amp;ub-folders</source>
        <translation>Mostrar &amp;las fotos de las subcarpetas</translation>
    </message>
    <message>
        <source>This folder is a f&amp;avourite</source>
        <translation>Esta carpeta es &amp;favorita</translation>
    </message>
    <message>
        <source>&amp;Search the library</source>
        <translation>&amp;Buscar en la biblioteca</translation>
    </message>
    <message>
        <source>Save t&amp;he search…</source>
        <translation>Guardar la bú&amp;squeda…</translation>
    </message>
    <message>
        <source>Add to a &amp;collection…</source>
        <translation>Aña&amp;dir a una colección…</translation>
    </message>
    <message>
        <source>R&amp;emove from this collection</source>
        <translation>&amp;Quitar de esta colección</translation>
    </message>
    <message>
        <source>Stack &amp;bursts and brackets</source>
        <translation>Apilar &amp;ráfagas y horquillados</translation>
    </message>
    <message>
        <source>&amp;Open or close the stack</source>
        <translation>&amp;Abrir o cerrar la pila</translation>
    </message>
    <message>
        <source>Show the &amp;JPEG of each pair</source>
        <translation>Mostrar &amp;el JPEG de cada par</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Cambiar el nombre…</translation>
    </message>
    <message>
        <source>&amp;Move to a folder…</source>
        <translation>Mover a &amp;una carpeta…</translation>
    </message>
    <message>
        <source>Shift the ca&amp;pture time…</source>
        <translation>Desplazar la &amp;hora de captura…</translation>
    </message>
    <message>
        <source>Show &amp;in the file manager</source>
        <translation>Mostrar en el &amp;gestor de archivos</translation>
    </message>
    <message>
        <source>Make a &amp;virtual copy</source>
        <translation>Crear copia &amp;virtual</translation>
    </message>
    <message>
        <source>Move to &amp;trash</source>
        <translation>Mover a la &amp;papelera</translation>
    </message>
    <message>
        <source>&amp;Auto light</source>
        <translation>&amp;Luz automática</translation>
    </message>
    <message>
        <source>&amp;Masks</source>
        <translation>&amp;Máscaras</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Show &amp;dust</source>
        <translation>Mostrar el &amp;polvo</translation>
    </message>
    <message>
        <source>Heal d&amp;ust</source>
        <translation>&amp;Corregir el polvo</translation>
    </message>
    <message>
        <source>Merge a &amp;bracket to HDR</source>
        <translation>Com&amp;binar un horquillado en HDR</translation>
    </message>
    <message>
        <source>Merge a &amp;focus stack</source>
        <translation>Combinar una pila de en&amp;foque</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>Zoom ou&amp;t</source>
        <translation>Aleja&amp;r</translation>
    </message>
    <message>
        <source>&amp;HDR, dimmed to fit</source>
        <translation>&amp;HDR, atenuado para que quepa</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Guía</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>&amp;Antes</translation>
    </message>
    <message>
        <source>Before &amp;and after</source>
        <translation>Antes &amp;y después</translation>
    </message>
    <message>
        <source>&amp;Clipping warnings</source>
        <translation>A&amp;visos de recorte</translation>
    </message>
    <message>
        <source>Soft p&amp;roof</source>
        <translation>Prue&amp;ba en pantalla</translation>
    </message>
    <message>
        <source>Gamut &amp;warning</source>
        <translation>Aviso de &amp;gama</translation>
    </message>
    <message>
        <source>Show i&amp;nformation</source>
        <translation>Mostrar &amp;información</translation>
    </message>
    <message>
        <source>Show fil&amp;mstrip</source>
        <translation>Mostrar &amp;tira de fotos</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>Pa&amp;ntalla completa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Calotype</source>
        <translation>&amp;Acerca de Calotype</translation>
    </message>
    <message>
        <source>&amp;Recent folders</source>
        <translation>Carpetas &amp;recientes</translation>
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
        <translation>Ajusta estos deslizadores según la imagen</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
</context>
<context>
    <name>calotype::BusyIndicator</name>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Procesando</translation>
    </message>
</context>
<context>
    <name>calotype::CalibrationControl</name>
    <message>
        <source>Pick base</source>
        <translation>Elegir la base</translation>
    </message>
    <message>
        <source>Click or drag over unexposed film: the rim, a gap between frames, or the leader</source>
        <translation>Haga clic o arrastre sobre película sin exponer: el borde, un hueco entre fotogramas o la lengüeta</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Calibrar</translation>
    </message>
    <message>
        <source>Measures this frame for the whole roll: then copy and paste its settings. A picked base stays</source>
        <translation>Mide este fotograma para todo el carrete: después copie y pegue sus ajustes. Una base elegida se mantiene</translation>
    </message>
    <message>
        <source>Click or drag over unexposed film</source>
        <translation>Haga clic o arrastre sobre película sin exponer</translation>
    </message>
    <message>
        <source>The base was picked</source>
        <translation>La base se eligió a mano</translation>
    </message>
    <message>
        <source>Calibrated on another frame</source>
        <translation>Calibrado en otro fotograma</translation>
    </message>
    <message>
        <source>The base was found on this frame</source>
        <translation>La base se encontró en este fotograma</translation>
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
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
</context>
<context>
    <name>calotype::ChoiceDialog</name>
    <message>
        <source>Copy settings</source>
        <translation>Copiar ajustes</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>Guardar un preajuste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Change this photo first: a preset holds what you have changed.</source>
        <translation>Modifique antes esta foto: un preajuste guarda lo que haya cambiado.</translation>
    </message>
    <message>
        <source>%1, with its mask</source>
        <translation>%1, con su máscara</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>All</source>
        <comment>ticks every tool</comment>
        <translation>Todo</translation>
    </message>
    <message>
        <source>What is dimmed is unchanged here. If ticked, it is reset where you paste.</source>
        <translation>Lo atenuado no tiene cambios aquí. Si lo marca, se restablece donde pegue.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>ticks no tool</comment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Changed</source>
        <comment>ticks the tools that are changed</comment>
        <translation>Modificado</translation>
    </message>
</context>
<context>
    <name>calotype::Control</name>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>%1, at %2 mm</source>
        <translation>%1, a %2 mm</translation>
    </message>
    <message>
        <source>Its distortion has not been measured.</source>
        <translation>Su distorsión no se ha medido.</translation>
    </message>
    <message>
        <source>Its colour fringes have not been measured.</source>
        <translation>Sus franjas de color no se han medido.</translation>
    </message>
    <message>
        <source>Its vignetting has not been measured.</source>
        <translation>Su viñeteado no se ha medido.</translation>
    </message>
    <message>
        <source>No profile: the photo does not name its lens. Search for it, or correct by hand.</source>
        <translation>Sin perfil: la foto no indica su objetivo. Búsquelo o corrija a mano.</translation>
    </message>
    <message>
        <source>No profile was found for %1. Search for one, or correct by hand.</source>
        <translation>No se encontró ningún perfil para %1. Busque uno o corrija a mano.</translation>
    </message>
    <message>
        <source>Vignetting needs the aperture, which the photo does not give.</source>
        <translation>El viñeteado requiere la apertura, que la foto no indica.</translation>
    </message>
    <message>
        <source>distortion</source>
        <translation>distorsión</translation>
    </message>
    <message>
        <source>colour fringes</source>
        <translation>franjas de color</translation>
    </message>
    <message>
        <source>vignetting</source>
        <translation>viñeteado</translation>
    </message>
    <message>
        <source>The camera has stored corrections in this raw, for %1.</source>
        <translation>La cámara ha guardado correcciones en este raw, para %1.</translation>
    </message>
    <message>
        <source>Fringes are measured only in raws. Lens corrections has sliders for other photos.</source>
        <translation>Las franjas solo se miden en los raw. Correcciones de lente tiene deslizadores para otras fotos.</translation>
    </message>
    <message>
        <source>The Chromatic aberration tool removes the fringes in its place.</source>
        <translation>La herramienta Aberración cromática quita las franjas en su lugar.</translation>
    </message>
    <message>
        <source>This photo&apos;s edges show no fringes that can be measured.</source>
        <translation>Los bordes de esta foto no muestran franjas medibles.</translation>
    </message>
    <message>
        <source>Red is out of line by up to %1 px, and blue by up to %2 px.</source>
        <translation>El rojo está desplazado hasta %1 px y el azul hasta %2 px.</translation>
    </message>
    <message>
        <source>Search for a lens</source>
        <translation>Buscar un objetivo</translation>
    </message>
    <message>
        <source>Search for another lens</source>
        <translation>Buscar otro objetivo</translation>
    </message>
    <message>
        <source>The raw&apos;s own gains have corrected the vignetting already.</source>
        <translation>Las ganancias del propio raw ya han corregido el viñeteado.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no file or profile is chosen</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Type parts of its name, such as nikon 50 1.8. Leave it empty for the photo&apos;s own lens</source>
        <translation>Escriba partes de su nombre, como nikon 50 1.8. Si queda vacío, se usa el de la foto</translation>
    </message>
</context>
<context>
    <name>calotype::CropPanel</name>
    <message>
        <source>Crop</source>
        <translation>Recorte</translation>
    </message>
    <message>
        <source>Upright</source>
        <extracomment>The tool that straightens a picture by its lines</extracomment>
        <translation>Verticalizar</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>To make the horizon level</extracomment>
        <translation>Nivelar</translation>
    </message>
    <message>
        <source>Turns the picture until its own lines are level</source>
        <translation>Gira la imagen hasta nivelar sus propias líneas</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Also makes its verticals parallel</source>
        <translation>Además hace paralelas sus verticales</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Also makes a wall face the camera</source>
        <translation>Además pone una pared de frente a la cámara</translation>
    </message>
    <message>
        <source>Draw lines</source>
        <translation>Trazar líneas</translation>
    </message>
    <message>
        <source>Draw along up to two things that should be vertical, and two that should be level</source>
        <translation>Trace sobre hasta dos cosas que deban quedar verticales y dos que deban quedar horizontales</translation>
    </message>
    <message>
        <source>The size of the crop, in pixels</source>
        <translation>El tamaño del recorte, en píxeles</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>Tercios</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Golden</source>
        <translation>Áurea</translation>
    </message>
    <message>
        <source>No guides</source>
        <translation>Sin guías</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Guías</translation>
    </message>
</context>
<context>
    <name>calotype::CurveEditor</name>
    <message>
        <source>Click to add a point, drag to move it, and double-click or right-click to remove it. Page Up and Page Down choose a point, the arrows move it, + adds one and Delete removes it</source>
        <translation>Haga clic para añadir un punto, arrastre para moverlo y haga doble clic o clic derecho para quitarlo. Re Pág y Av Pág eligen un punto, las flechas lo mueven, + añade uno y Supr lo quita</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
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
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Drag up or down on the picture to change the tone that is under the pointer. Escape ends</source>
        <translation>Arrastre hacia arriba o abajo en la imagen para cambiar el tono bajo el puntero. Esc termina</translation>
    </message>
</context>
<context>
    <name>calotype::Divider</name>
    <message>
        <source>Divider between before and after</source>
        <translation>Divisor entre antes y después</translation>
    </message>
</context>
<context>
    <name>calotype::EditingElsewhere</name>
    <message numerus="yes">
        <source>A large TIFF will be made for %n photo(s).</source>
        <translation>
            <numerusform>Se creará un TIFF grande para %n foto.</numerusform>
            <numerusform>Se creará un TIFF grande para cada una de las %n fotos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Edit in another program</source>
        <translation>Editar en otro programa</translation>
    </message>
    <message>
        <source>The program&apos;s name or path, and any arguments</source>
        <translation>Nombre o ruta del programa, y sus argumentos</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
</context>
<context>
    <name>calotype::EditorStage</name>
    <message>
        <source>This photo cannot be opened.</source>
        <translation>No se puede abrir esta foto.</translation>
    </message>
</context>
<context>
    <name>calotype::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
        <source>%1 × %2 in at %3 ppi</source>
        <translation>%1 × %2 pulg. a %3 ppp</translation>
    </message>
    <message>
        <source>%1 × %2 cm at %3 ppi</source>
        <translation>%1 × %2 cm a %3 ppp</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ajustes</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n foto</numerusform>
            <numerusform>%n fotos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ExportForm</name>
    <message>
        <source>%1-bit float</source>
        <translation>%1 bits flotante</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 bits</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Tamaño completo</translation>
    </message>
    <message>
        <source>Long edge</source>
        <translation>Lado largo</translation>
    </message>
    <message>
        <source>Within a box</source>
        <translation>Dentro de un marco</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>En papel</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Such as 500kB or 2MB. The quality is lowered until the file fits</source>
        <translation>Como 500kB o 2MB. La calidad baja hasta que el archivo cabe</translation>
    </message>
    <message>
        <source>Pixels for each inch on paper</source>
        <translation>Píxeles por pulgada en el papel</translation>
    </message>
    <message>
        <source>Hides the steps that 8 bits leave in smooth tones</source>
        <translation>Disimula las bandas que dejan los 8 bits en los degradados</translation>
    </message>
    <message>
        <source>Highlights are brighter than white on an HDR screen. For JPEG, AVIF and JPEG XL</source>
        <translation>Las altas luces brillan más que el blanco en una pantalla HDR. Para JPEG, AVIF y JPEG XL</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>How many stops above white the highlights may reach</source>
        <translation>Cuántos pasos por encima del blanco pueden alcanzar las altas luces</translation>
    </message>
    <message>
        <source>At 100, WebP and JPEG XL are lossless</source>
        <translation>A 100, WebP y JPEG XL no tienen pérdida</translation>
    </message>
    <message>
        <source>Restores the crispness that scaling down takes away. The canvas does not show it</source>
        <translation>Recupera la nitidez que se pierde al reducir. No se ve en el editor</translation>
    </message>
    <message>
        <source>Pixels for each inch</source>
        <translation>Píxeles por pulgada</translation>
    </message>
    <message>
        <source>Largest file</source>
        <translation>Archivo máximo</translation>
    </message>
    <message>
        <source>Such as 1920x1080, 15x10cm or 6x4in. It is turned to suit each photo</source>
        <translation>Como 1920x1080, 15x10cm o 6x4in. Se gira según cada foto</translation>
    </message>
    <message>
        <source>Lets an export have more pixels than its photo</source>
        <translation>Permite que una exportación tenga más píxeles que su foto</translation>
    </message>
    <message>
        <source>Exports the photos with other saved settings too</source>
        <translation>Exporta las fotos también con otros ajustes guardados</translation>
    </message>
    <message>
        <source>&amp;Also as</source>
        <translation>Tamb&amp;ién como</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>En&amp;large</source>
        <translation>Amplia&amp;r</translation>
    </message>
    <message>
        <source>HD&amp;R</source>
        <translation>HD&amp;R</translation>
    </message>
    <message>
        <source>Di&amp;ther</source>
        <translation>&amp;Tramado</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>Ca&amp;lidad</translation>
    </message>
    <message>
        <source>Colour &amp;profile</source>
        <translation>&amp;Perfil de color</translation>
    </message>
    <message>
        <source>S&amp;harpening</source>
        <translation>Enfo&amp;que</translation>
    </message>
    <message>
        <source>&amp;Metadata</source>
        <translation>Meta&amp;datos</translation>
    </message>
    <message>
        <source>Beside the photos</source>
        <translation>Junto a las fotos</translation>
    </message>
    <message>
        <source>A plain name is a folder inside each photo&apos;s own</source>
        <translation>Un nombre sin ruta es una subcarpeta de la carpeta de cada foto</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Choose the folder</source>
        <translation>Elegir la carpeta</translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation>&amp;Carpeta</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>&amp;Nombre de archivo</translation>
    </message>
    <message>
        <source>&amp;If it exists</source>
        <translation>Si ya e&amp;xiste</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Ta&amp;maño</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>Perfiles ICC (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
</context>
<context>
    <name>calotype::ExportList</name>
    <message>
        <source>Open &amp;folder</source>
        <translation>&amp;Abrir carpeta</translation>
    </message>
    <message>
        <source>C&amp;ancel all</source>
        <translation>Cancelar &amp;todo</translation>
    </message>
    <message>
        <source>C&amp;lear list</source>
        <translation>&amp;Vaciar lista</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>Exportaciones</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No exports yet</source>
        <translation>Aún no hay exportaciones</translation>
    </message>
</context>
<context>
    <name>calotype::ExportQueue</name>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportada</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
</context>
<context>
    <name>calotype::ExportStatus</name>
    <message>
        <source>Progress of the export</source>
        <translation>Progreso de la exportación</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>Cancelar la exportación</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportación: %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
</context>
<context>
    <name>calotype::Exporting</name>
    <message>
        <source>Exported %1</source>
        <translation>Se ha exportado %1</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) will not be exported if you quit now.</source>
        <translation>
            <numerusform>Si sale ahora, %n foto no se exportará.</numerusform>
            <numerusform>Si sale ahora, %n fotos no se exportarán.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be exported. %1</source>
        <translation>
            <numerusform>No se pudo exportar %n foto. %1</numerusform>
            <numerusform>No se pudieron exportar %n fotos. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check %n exported photo(s). %1</source>
        <translation>
            <numerusform>Revise %n foto exportada. %1</numerusform>
            <numerusform>Revise %n fotos exportadas. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::FileCommands</name>
    <message numerus="yes">
        <source>Move %n photo(s) to the trash, with their edits?</source>
        <translation>
            <numerusform>¿Mover %n foto a la papelera, con su edición?</numerusform>
            <numerusform>¿Mover %n fotos a la papelera, con sus ediciones?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both the raw and the JPEG of %n pair(s) will go.</source>
        <translation>
            <numerusform>Se irán el raw y el JPEG de %n par.</numerusform>
            <numerusform>Se irán el raw y el JPEG de %n pares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n virtual copy(s) will go too.</source>
        <translation>
            <numerusform>También se moverá %n copia virtual.</numerusform>
            <numerusform>También se moverán %n copias virtuales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only virtual copies go. The original stays.</source>
        <translation>Solo se mueven las copias virtuales. El original se conserva.</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n photo(s) to the trash</source>
        <translation>
            <numerusform>%n foto movida a la papelera</numerusform>
            <numerusform>%n fotos movidas a la papelera</numerusform>
        </translation>
    </message>
    <message>
        <source>Move “%1” to the trash, with its edit?</source>
        <translation>¿Mover «%1» a la papelera, con su edición?</translation>
    </message>
</context>
<context>
    <name>calotype::FileOperations</name>
    <message>
        <source>%1: cannot move it to the trash: %2</source>
        <translation>%1: no se puede mover a la papelera: %2</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>it is no longer there</source>
        <translation>ya no está ahí</translation>
    </message>
    <message>
        <source>%1: cannot take it out of the trash: %2</source>
        <translation>%1: no se puede sacar de la papelera: %2</translation>
    </message>
    <message>
        <source>another program has just renamed or changed it</source>
        <translation>otro programa acaba de renombrarla o cambiarla</translation>
    </message>
</context>
<context>
    <name>calotype::FilmImporter</name>
    <message>
        <source>Import film profiles</source>
        <translation>Importar perfiles de película</translation>
    </message>
    <message>
        <source>Import a folder of film profiles</source>
        <translation>Importar una carpeta de perfiles de película</translation>
    </message>
    <message>
        <source>spektrafilm profiles (*.json)</source>
        <translation>Perfiles de spektrafilm (*.json)</translation>
    </message>
    <message>
        <source>%1: there is no film profile (*.json) in this folder</source>
        <translation>%1: no hay ningún perfil de película (*.json) en esta carpeta</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) refused</source>
        <translation>
            <numerusform>%n archivo más rechazado</numerusform>
            <numerusform>%n archivos más rechazados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::FilmPicker</name>
    <message>
        <source>Colour negative</source>
        <translation>Negativo en color</translation>
    </message>
    <message>
        <source>Cine</source>
        <translation>Cine</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Import film profiles</source>
        <translation>Importar perfiles de película</translation>
    </message>
    <message>
        <source>Profiles that cannot be read: %1</source>
        <translation>Perfiles que no se pueden leer: %1</translation>
    </message>
</context>
<context>
    <name>calotype::FilterBar</name>
    <message>
        <source>Thumbnail size</source>
        <translation>Tamaño de las miniaturas</translation>
    </message>
    <message>
        <source>Filter by rating</source>
        <translation>Filtrar por valoración</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Cualquier valoración</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>No rechazadas</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Sin estrellas</translation>
    </message>
    <message>
        <source>1 star or more</source>
        <translation>1 estrella o más</translation>
    </message>
    <message>
        <source>2 stars or more</source>
        <translation>2 estrellas o más</translation>
    </message>
    <message>
        <source>3 stars or more</source>
        <translation>3 estrellas o más</translation>
    </message>
    <message>
        <source>4 stars or more</source>
        <translation>4 estrellas o más</translation>
    </message>
    <message>
        <source>5 stars</source>
        <translation>5 estrellas</translation>
    </message>
    <message>
        <source>Filter by edit</source>
        <translation>Filtrar por edición</translation>
    </message>
    <message>
        <source>Edited or not</source>
        <translation>Editadas o no</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editadas</translation>
    </message>
    <message>
        <source>Not edited</source>
        <translation>Sin editar</translation>
    </message>
    <message>
        <source>Filter by date, camera, lens or file type</source>
        <translation>Filtrar por fecha, cámara, objetivo o tipo de archivo</translation>
    </message>
    <message>
        <source>Show all photos</source>
        <translation>Mostrar todas las fotos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Looks in names, sub-folders, texts, keywords, cameras and lenses</source>
        <translation>Busca en nombres, subcarpetas, textos, palabras clave, cámaras y objetivos</translation>
    </message>
    <message>
        <source>Show the label: %1</source>
        <translation>Mostrar la etiqueta: %1</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>By capture time</source>
        <translation>Por hora de captura</translation>
    </message>
    <message>
        <source>By rating</source>
        <translation>Por valoración</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Invertir el orden</translation>
    </message>
</context>
<context>
    <name>calotype::FinishingForm</name>
    <message>
        <source>None</source>
        <comment>no watermark</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>5mm or 3%</source>
        <translation>5mm o 3%</translation>
    </message>
    <message>
        <source>Its width. It lies inside the size</source>
        <translation>Su anchura. Queda dentro del tamaño</translation>
    </message>
    <message>
        <source>An English name such as black, or #RRGGBB</source>
        <translation>Un nombre en inglés como black, o #RRGGBB</translation>
    </message>
    <message>
        <source>© Your name</source>
        <translation>© Su nombre</translation>
    </message>
    <message>
        <source>Colour of the border</source>
        <translation>Color del borde</translation>
    </message>
    <message>
        <source>Text of the watermark</source>
        <translation>Texto de la marca de agua</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Widens the border until the export has just the size that is asked for</source>
        <translation>Ensancha el borde hasta que la exportación tiene justo el tamaño pedido</translation>
    </message>
    <message>
        <source>Pictures (*.png *.tif *.tiff *.jpg *.jpeg *.webp *.PNG *.TIF *.JPG)</source>
        <translation>Imágenes (*.png *.tif *.tiff *.jpg *.jpeg *.webp *.PNG *.TIF *.JPG)</translation>
    </message>
    <message>
        <source>&amp;Border</source>
        <translation>&amp;Borde</translation>
    </message>
    <message>
        <source>Pad to the size</source>
        <translation>Rellenar hasta el tamaño</translation>
    </message>
    <message>
        <source>&amp;Watermark</source>
        <translation>Marca de a&amp;gua</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
</context>
<context>
    <name>calotype::FolderPanel</name>
    <message>
        <source>Favourites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Saved searches</source>
        <translation>Búsquedas guardadas</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Colecciones</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Carpeta personal</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Remove from the favourites</source>
        <translation>Quitar de los favoritos</translation>
    </message>
    <message>
        <source>Add to the favourites</source>
        <translation>Añadir a los favoritos</translation>
    </message>
    <message>
        <source>Move the selected photos here</source>
        <translation>Mover aquí las fotos seleccionadas</translation>
    </message>
    <message>
        <source>Delete the search</source>
        <translation>Eliminar la búsqueda</translation>
    </message>
    <message>
        <source>Add the selected photos</source>
        <translation>Añadir las fotos seleccionadas</translation>
    </message>
    <message>
        <source>Rename the collection…</source>
        <translation>Cambiar el nombre de la colección…</translation>
    </message>
</context>
<context>
    <name>calotype::FolderReader</name>
    <message>
        <source>Only the first %L1 folders are shown</source>
        <translation>Solo se muestran las primeras %L1 carpetas</translation>
    </message>
    <message>
        <source>%1: there is no such folder. Is its drive plugged in?</source>
        <translation>%1: esa carpeta no existe. ¿Está conectada su unidad?</translation>
    </message>
</context>
<context>
    <name>calotype::GuideWindow</name>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
</context>
<context>
    <name>calotype::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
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
        <translation>Historial</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The last of %1 like steps. The arrow or Enter shows them all</source>
        <translation>El último de %1 pasos similares. La flecha o Intro los muestra todos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>borrado</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>pintado</translation>
    </message>
    <message>
        <source>changed</source>
        <comment>a mask</comment>
        <translation>cambiada</translation>
    </message>
    <message>
        <source>%1 inverted</source>
        <comment>a part of a mask</comment>
        <translation>%1 (inversión)</translation>
    </message>
    <message>
        <source>%1 adjusted</source>
        <comment>a part of a mask</comment>
        <translation>%1 (ajuste)</translation>
    </message>
    <message>
        <source>%1 added</source>
        <comment>a part of a mask</comment>
        <translation>se añadió %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <comment>a part of a mask</comment>
        <translation>se quitó %1</translation>
    </message>
    <message>
        <source>hidden</source>
        <comment>a mask</comment>
        <translation>oculta</translation>
    </message>
    <message>
        <source>shown</source>
        <comment>a mask</comment>
        <translation>visible</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>inverted</source>
        <comment>a mask</comment>
        <translation>invertida</translation>
    </message>
    <message>
        <source>feathered</source>
        <comment>a mask</comment>
        <translation>suavizada</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>reset</source>
        <comment>a tool was reset</comment>
        <translation>restablecido</translation>
    </message>
    <message>
        <source>Turned right</source>
        <translation>Girada a la derecha</translation>
    </message>
    <message>
        <source>Turned left</source>
        <translation>Girada a la izquierda</translation>
    </message>
    <message>
        <source>Turned upside down</source>
        <translation>Girada media vuelta</translation>
    </message>
    <message>
        <source>Flipped horizontally</source>
        <translation>Volteada horizontalmente</translation>
    </message>
    <message>
        <source>Flipped vertically</source>
        <translation>Volteada verticalmente</translation>
    </message>
    <message>
        <source>Made upright</source>
        <translation>Verticalizada</translation>
    </message>
    <message>
        <source>Crop moved</source>
        <translation>Recorte movido</translation>
    </message>
    <message>
        <source>Cropped to %1 × %2</source>
        <translation>Recortada a %1 × %2</translation>
    </message>
    <message>
        <source>stroke adjusted</source>
        <translation>trazo ajustado</translation>
    </message>
    <message>
        <source>stroke added</source>
        <translation>trazo añadido</translation>
    </message>
    <message>
        <source>stroke deleted</source>
        <translation>trazo eliminado</translation>
    </message>
    <message>
        <source>%1 strokes added</source>
        <translation>%1 trazos añadidos</translation>
    </message>
    <message>
        <source>%1 strokes deleted</source>
        <translation>%1 trazos eliminados</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>%1 settings</source>
        <translation>%1 ajustes</translation>
    </message>
    <message>
        <source>New mask: %1</source>
        <translation>Nueva máscara: %1</translation>
    </message>
    <message>
        <source>%1, mask</source>
        <translation>%1, máscara</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>Máscara %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>se añadió %1</translation>
    </message>
    <message>
        <source>%1 tools</source>
        <translation>%1 herramientas</translation>
    </message>
</context>
<context>
    <name>calotype::ImportDialog</name>
    <message>
        <source>Import from a card</source>
        <translation>Importar de una tarjeta</translation>
    </message>
    <message>
        <source>Insert a card, or choose a folder</source>
        <translation>Inserte una tarjeta o elija una carpeta</translation>
    </message>
    <message>
        <source>Photos that are anywhere in this folder already are skipped</source>
        <translation>Se omiten las fotos que ya estén en cualquier parte de esta carpeta</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>&amp;Nombre de archivo</translation>
    </message>
    <message>
        <source>&amp;Second copy</source>
        <translation>&amp;Segunda copia</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) will not be copied</source>
        <translation>
            <numerusform>%n archivo más no se copiará</numerusform>
            <numerusform>%n archivos más no se copiarán</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no photos or videos in this folder.</source>
        <translation>No hay fotos ni vídeos en esta carpeta.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
</context>
<context>
    <name>calotype::Importing</name>
    <message>
        <source>The import is not complete, so do not format the card. %1.</source>
        <translation>La importación no está completa, así que no formatee la tarjeta. %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) were not copied: %1</source>
        <translation>
            <numerusform>%n archivo más no se ha copiado: %1</numerusform>
            <numerusform>%n archivos más no se han copiado: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Photos that were imported before keep the edits that they have, not those on the card.</source>
        <translation>Las fotos importadas antes conservan sus ediciones, no las de la tarjeta.</translation>
    </message>
    <message>
        <source>Progress of the import</source>
        <translation>Progreso de la importación</translation>
    </message>
    <message>
        <source>Cancel the import</source>
        <translation>Cancelar la importación</translation>
    </message>
    <message>
        <source>The import is not finished. Importing the card again will copy the rest.</source>
        <translation>La importación no ha terminado. Al importar de nuevo la tarjeta se copiará el resto.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Importación: %1</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
</context>
<context>
    <name>calotype::InStepBar</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message numerus="yes">
        <source>In step: each change also goes to %n other photo(s)</source>
        <translation>
            <numerusform>Sincronizado: cada cambio se aplica también a %n foto más</numerusform>
            <numerusform>Sincronizado: cada cambio se aplica también a %n fotos más</numerusform>
        </translation>
    </message>
    <message>
        <source>In step: select more photos, and each change goes to them too</source>
        <translation>Sincronizado: seleccione más fotos y cada cambio se aplicará también a ellas</translation>
    </message>
</context>
<context>
    <name>calotype::InfoPanel</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de foto</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n foto</numerusform>
            <numerusform>%n fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>A keyword may have parents: Places &gt; France &gt; Paris</source>
        <translation>Una palabra clave puede tener niveles: Lugares &gt; Francia &gt; París</translation>
    </message>
    <message>
        <source>Add to all, with commas</source>
        <translation>Añadir a todas, con comas</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Separadas por comas</translation>
    </message>
</context>
<context>
    <name>calotype::InputProfileControl</name>
    <message>
        <source>Camera profiles (*.dcp *.DCP)</source>
        <translation>Perfiles de cámara (*.dcp *.DCP)</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm)</source>
        <translation>Perfiles ICC (*.icc *.icm)</translation>
    </message>
</context>
<context>
    <name>calotype::Keywords</name>
    <message>
        <source>export, watermark, border, resize, save as, JPEG, TIFF, output sharpening</source>
        <translation>marca de agua, borde, redimensionar, guardar como, enfoque de salida</translation>
    </message>
    <message>
        <source>print, contact sheet, PDF</source>
        <translation>impresión, hoja de contactos</translation>
    </message>
    <message>
        <source>masks, local adjustments, adjustment brush, linear gradient, radial gradient, graduated filter, select sky, select subject, background, dodge and burn</source>
        <translation>ajustes locales, pincel de ajuste, degradado lineal, degradado radial, filtro graduado, seleccionar cielo, seleccionar sujeto, fondo, aclarar y oscurecer</translation>
    </message>
    <message>
        <source>HDR, photo merge, bracketing</source>
        <translation>combinar fotos, horquillado</translation>
    </message>
    <message>
        <source>focus stacking</source>
        <translation>apilado de enfoque</translation>
    </message>
    <message>
        <source>HDR</source>
        <translation>HDR</translation>
    </message>
    <message>
        <source>soft proofing, printer profile</source>
        <translation>pruebas en pantalla, perfil de impresora</translation>
    </message>
    <message>
        <source>auto tone, auto exposure</source>
        <translation>tono automático, exposición automática</translation>
    </message>
    <message>
        <source>sync settings, auto sync, batch edit</source>
        <translation>sincronizar ajustes, edición por lotes</translation>
    </message>
    <message>
        <source>clipping, overexposure</source>
        <translation>recorte de luces, sobreexposición</translation>
    </message>
    <message>
        <source>visualise spots, sensor dust</source>
        <translation>visualizar manchas, polvo del sensor</translation>
    </message>
    <message>
        <source>rotate</source>
        <translation>rotar</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>espejo</translation>
    </message>
    <message>
        <source>external editor, Photoshop, GIMP</source>
        <translation>editor externo</translation>
    </message>
    <message>
        <source>preferences, settings, language, GPU, monitor profile</source>
        <translation>configuración, idioma, tarjeta gráfica, perfil del monitor</translation>
    </message>
    <message>
        <source>blur, soften, soft focus, bokeh, lens blur, motion blur, depth of field</source>
        <translation>desenfoque, suavizar, desenfoque de movimiento, profundidad de campo</translation>
    </message>
    <message>
        <source>capture sharpening, deconvolution, deblur, diffraction</source>
        <translation>deconvolución, difracción</translation>
    </message>
    <message>
        <source>color, presence</source>
        <translation>presencia</translation>
    </message>
    <message>
        <source>color grading, split toning, colour wheels, colour balance, cross processing</source>
        <translation>dividir tonos, virado, ruedas de color, equilibrio de color, proceso cruzado</translation>
    </message>
    <message>
        <source>HSL, color mixer, luminance, selective colour, targeted adjustment</source>
        <translation>mezclador de colores, color selectivo, luminancia</translation>
    </message>
    <message>
        <source>black and white, black &amp; white, B &amp; W, BW, monochrome, greyscale, grayscale</source>
        <translation>blanco y negro, BN, monocromo, escala de grises</translation>
    </message>
    <message>
        <source>vignette, post-crop vignetting, dark corners</source>
        <translation>viñetas tras recortar, esquinas oscuras</translation>
    </message>
    <message>
        <source>warm, cool, local white balance</source>
        <translation>cálido, frío, balance de blancos local</translation>
    </message>
    <message>
        <source>color noise reduction, colour noise reduction, chroma noise</source>
        <translation>reducción de ruido de color, ruido de crominancia</translation>
    </message>
    <message>
        <source>watermark, logo, signature, overlay, double exposure, composite, layer</source>
        <translation>marca de agua, logotipo, firma, superposición, doble exposición, montaje</translation>
    </message>
    <message>
        <source>crop, upright, straighten, level, horizon, perspective, keystone, transform, geometry, aspect ratio, rotate</source>
        <translation>recortar, verticalizar, enderezar, nivelar, horizonte, perspectiva, transformar, geometría, proporción, girar</translation>
    </message>
    <message>
        <source>tone curve, point curve, S-curve, levels, fade, targeted adjustment</source>
        <translation>curva de tonos, niveles</translation>
    </message>
    <message>
        <source>noise reduction, denoise, NR, luminance noise, high ISO</source>
        <translation>eliminar ruido, ruido de luminancia, ISO alto</translation>
    </message>
    <message>
        <source>rendering, base curve, filmic, highlight roll-off</source>
        <translation>revelado, curva base</translation>
    </message>
    <message>
        <source>film simulation, film stock, analogue, analog, emulation</source>
        <translation>simulación de película, analógico, emulación</translation>
    </message>
    <message>
        <source>grain, film grain, add noise</source>
        <translation>granulado, grano de película, añadir ruido</translation>
    </message>
    <message>
        <source>hot pixels, stuck pixels, dead pixels, long exposure</source>
        <translation>píxeles muertos, larga exposición</translation>
    </message>
    <message>
        <source>profile, camera profile, color profile, camera matching, picture style, DCP, ICC, baseline</source>
        <translation>perfil de cámara, perfil de color, estilo de imagen</translation>
    </message>
    <message>
        <source>chromatic aberration, CA, colour fringes, defringe, purple fringing</source>
        <translation>franjas de color, eliminar halos, franjas púrpuras</translation>
    </message>
    <message>
        <source>lens corrections, lens profile, optics, barrel, pincushion</source>
        <translation>perfil de lente, objetivo, óptica, barril, cojín</translation>
    </message>
    <message>
        <source>local contrast, structure, presence, soften skin</source>
        <translation>contraste local, estructura, presencia, suavizar la piel</translation>
    </message>
    <message>
        <source>dehaze, haze, fog, mist</source>
        <translation>neblina, niebla, bruma</translation>
    </message>
    <message>
        <source>exposure, brightness, tone, highlight recovery, fill light</source>
        <translation>exposición, brillo, recuperar altas luces, luz de relleno</translation>
    </message>
    <message>
        <source>LUT, cube, look-up table, creative profile</source>
        <translation>tabla de consulta, perfil creativo</translation>
    </message>
    <message>
        <source>negative, film scan, invert, orange mask</source>
        <translation>escaneo de película, invertir, máscara naranja</translation>
    </message>
    <message>
        <source>sharpening, sharpness, unsharp mask</source>
        <translation>enfocar, nitidez, máscara de enfoque</translation>
    </message>
    <message>
        <source>remove, heal, healing brush, clone, spot removal, retouch, erase, blemish, dust, content-aware fill</source>
        <translation>corregir, pincel corrector, clonar, eliminar manchas, retocar, borrar, polvo</translation>
    </message>
    <message>
        <source>tone mapping, HDR, dynamic range</source>
        <translation>rango dinámico</translation>
    </message>
    <message>
        <source>white balance, WB, kelvin, colour cast, eyedropper, grey card</source>
        <translation>equilibrio de blancos, dominante de color, cuentagotas, carta gris</translation>
    </message>
</context>
<context>
    <name>calotype::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>calotype::LayerControl</name>
    <message>
        <source>Place on the picture</source>
        <translation>Colocar en la imagen</translation>
    </message>
    <message>
        <source>Drag the layer to move it, a corner to scale it and the round handle to turn it. Shift turns it in steps, and Escape ends</source>
        <translation>Arrastre la capa para moverla, una esquina para escalarla y el tirador redondo para girarla. Mayús la gira por pasos y Esc termina</translation>
    </message>
</context>
<context>
    <name>calotype::LibraryCommands</name>
    <message>
        <source>All photos</source>
        <translation>Todas las fotos</translation>
    </message>
    <message>
        <source>Rename the collection</source>
        <translation>Cambiar el nombre de la colección</translation>
    </message>
    <message>
        <source>Delete the collection</source>
        <translation>Eliminar la colección</translation>
    </message>
    <message>
        <source>Remove from the collection</source>
        <translation>Quitar de la colección</translation>
    </message>
    <message>
        <source>Save the search</source>
        <translation>Guardar la búsqueda</translation>
    </message>
    <message>
        <source>There is a search named “%1” already.</source>
        <translation>Ya hay una búsqueda llamada «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Add to a collection</source>
        <translation>Añadir a una colección</translation>
    </message>
    <message>
        <source>Choose a collection, or type a new name</source>
        <translation>Elija una colección o escriba un nombre nuevo</translation>
    </message>
    <message numerus="yes">
        <source>Added %n photo(s) to “%1”</source>
        <translation>
            <numerusform>%n foto añadida a «%1»</numerusform>
            <numerusform>%n fotos añadidas a «%1»</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::LightroomOffer</name>
    <message>
        <source>Convert this photo</source>
        <translation>Convertir esta foto</translation>
    </message>
    <message>
        <source>Convert the whole folder</source>
        <translation>Convertir toda la carpeta</translation>
    </message>
    <message>
        <source>These of Lightroom&apos;s settings have no equal here, and were left out: %1</source>
        <translation>Estos ajustes de Lightroom no tienen equivalente aquí y se han omitido: %1</translation>
    </message>
    <message>
        <source>This photo was edited in Lightroom. Calotype can come close to that edit.</source>
        <translation>Esta foto se editó en Lightroom. Calotype puede acercarse a esa edición.</translation>
    </message>
    <message numerus="yes">
        <source>%n Lightroom edit(s) could not be read. %1</source>
        <translation>
            <numerusform>No se pudo leer %n edición de Lightroom. %1</numerusform>
            <numerusform>No se pudieron leer %n ediciones de Lightroom. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No Lightroom edit was found. In Lightroom, choose Metadata &gt; Save Metadata to File first.</source>
        <translation>No se encontró ninguna edición de Lightroom. En Lightroom, elija primero Metadatos &gt; Guardar metadatos en archivo.</translation>
    </message>
</context>
<context>
    <name>calotype::MainWindow</name>
    <message>
        <source>Keep only one step for each tool, and none of those that you have undone? This is final.</source>
        <translation>¿Conservar solo un paso por herramienta, y ninguno de los que ha deshecho? Es definitivo.</translation>
    </message>
    <message>
        <source>Choose the folder that holds all your photos</source>
        <translation>Elija la carpeta que contiene todas sus fotos</translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation>Abrir una foto</translation>
    </message>
    <message>
        <source>Photos (%1)</source>
        <translation>Fotos (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Abrir una carpeta</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Comprimir</translation>
    </message>
    <message>
        <source>That cannot be set: %1</source>
        <translation>No se puede ajustar eso: %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n film profile(s)</source>
        <translation>
            <numerusform>Se importó %n perfil de película</numerusform>
            <numerusform>Se importaron %n perfiles de película</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
</context>
<context>
    <name>calotype::MaskControl</name>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>Before the buttons that add a part to a mask.</extracomment>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add to the mask: %1</source>
        <translation>Añadir a la máscara: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show the mask on the photo (O)</source>
        <translation>Mostrar la máscara sobre la foto (O)</translation>
    </message>
    <message>
        <source>Add a selection, or another mask</source>
        <translation>Añadir una selección u otra máscara</translation>
    </message>
    <message>
        <source>Mask “%1”</source>
        <translation>Máscara «%1»</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>The darkest tone covered</source>
        <translation>El tono más oscuro incluido</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>The lightest tone covered</source>
        <translation>El tono más claro incluido</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>How unlike the chosen colour others may be</source>
        <translation>Cuánto pueden diferir otros colores del elegido</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Suavidad</translation>
    </message>
    <message>
        <source>How gradually the part fades out</source>
        <translation>Lo gradual que es el borde de esta parte</translation>
    </message>
    <message>
        <source>Clean edges</source>
        <translation>Bordes limpios</translation>
    </message>
    <message>
        <source>Leaves no outline around twigs and hair, and no speckle of noise</source>
        <translation>No deja contorno en ramas y pelo, ni motas de ruido</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureza</translation>
    </message>
    <message>
        <source>How much of the brush is solid</source>
        <translation>Qué parte del pincel es opaca</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>How much one stroke covers</source>
        <translation>Cuánto cubre un trazo</translation>
    </message>
    <message>
        <source>Keep to edges</source>
        <translation>Respetar los bordes</translation>
    </message>
    <message>
        <source>Paints only what is like the colour under the middle of the brush</source>
        <translation>Pinta solo lo que se parece al color bajo el centro del pincel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Takes paint away. So does Shift</source>
        <translation>Borra lo pintado, igual que Mayús</translation>
    </message>
    <message>
        <source>Feather to edges</source>
        <translation>Ajustar a bordes</translation>
    </message>
    <message>
        <source>Softens the mask, and lets it settle on the picture&apos;s own edges</source>
        <translation>Suaviza la máscara y la ciñe a los bordes de la imagen</translation>
    </message>
    <message>
        <source>Invert the mask</source>
        <translation>Invertir la máscara</translation>
    </message>
    <message>
        <source>Takes effect everywhere else</source>
        <translation>Actúa en todo lo demás</translation>
    </message>
    <message>
        <source>Add a gradient, a brush or a range to limit this tool to a part of the picture</source>
        <translation>Añada un degradado, un pincel o un rango para limitar esta herramienta a una parte de la imagen</translation>
    </message>
</context>
<context>
    <name>calotype::MaskEditor</name>
    <message>
        <source>That cannot be done: %1</source>
        <translation>No se puede hacer eso: %1</translation>
    </message>
    <message>
        <source>This tool was set by a newer version of Calotype. Reset it to use it here</source>
        <translation>Esta herramienta se ajustó con una versión más reciente de Calotype. Restablézcala para usarla aquí</translation>
    </message>
    <message>
        <source>%1: no more can be added (%2)</source>
        <translation>%1: no se puede añadir más (%2)</translation>
    </message>
    <message>
        <source>Mask “%1”</source>
        <translation>Máscara «%1»</translation>
    </message>
    <message>
        <source>Mask “%1”, also used by %2</source>
        <translation>Máscara «%1», usada también por %2</translation>
    </message>
</context>
<context>
    <name>calotype::MaskList</name>
    <message>
        <source>Masks</source>
        <translation>Máscaras</translation>
    </message>
    <message>
        <source>Rename the mask</source>
        <translation>Renombrar la máscara</translation>
    </message>
    <message>
        <source>Duplicate the mask</source>
        <translation>Duplicar la máscara</translation>
    </message>
    <message>
        <source>Invert the mask</source>
        <translation>Invertir la máscara</translation>
    </message>
    <message>
        <source>Delete the mask</source>
        <translation>Eliminar la máscara</translation>
    </message>
    <message>
        <source>The colour of the overlay</source>
        <translation>El color de la superposición</translation>
    </message>
    <message>
        <source>Double-click to rename it. The switch hides its effect</source>
        <translation>Doble clic para renombrarla. El interruptor oculta su efecto</translation>
    </message>
</context>
<context>
    <name>calotype::MaskOverlay</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
</context>
<context>
    <name>calotype::MaskSliders</name>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>How much of all its tools&apos; effect shows</source>
        <translation>Cuánto se ve del efecto de todas sus herramientas</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <translation>Borrar neblina</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Nitidez</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <translation>Reducción de ruido</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Desenfoque</translation>
    </message>
</context>
<context>
    <name>calotype::MasksPanel</name>
    <message>
        <source>Masks</source>
        <translation>Máscaras</translation>
    </message>
    <message>
        <source>A new mask. %1</source>
        <translation>Una máscara nueva. %1</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>All but the subject</source>
        <translation>Todo salvo el sujeto</translation>
    </message>
    <message>
        <source>Stop selecting</source>
        <translation>Dejar de seleccionar</translation>
    </message>
    <message>
        <source>Add a tool</source>
        <translation>Añadir una herramienta</translation>
    </message>
    <message>
        <source>Any other tool, for this mask</source>
        <translation>Cualquier otra herramienta, para esta máscara</translation>
    </message>
    <message>
        <source>Choose a mask here, or by its pin on the photo</source>
        <translation>Elija una máscara aquí, o por su marca en la foto</translation>
    </message>
    <message>
        <source>Select a part of the photo, and then change it</source>
        <translation>Seleccione una parte de la foto y luego cámbiela</translation>
    </message>
</context>
<context>
    <name>calotype::MergeCommands</name>
    <message>
        <source>Progress of the merge</source>
        <translation>Progreso de la combinación</translation>
    </message>
    <message>
        <source>Cancel the merge</source>
        <translation>Cancelar la combinación</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Combinando…</translation>
    </message>
    <message>
        <source>The merge will not be finished if you quit now.</source>
        <translation>La combinación no terminará si sale ahora.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>The photos were not merged: %1.</source>
        <translation>Las fotos no se han combinado: %1.</translation>
    </message>
    <message>
        <source>Merged into %1</source>
        <translation>Combinadas en %1</translation>
    </message>
</context>
<context>
    <name>calotype::MixerControl</name>
    <message>
        <source>Drag up or down on the picture to change the colours that are under the pointer. Escape ends</source>
        <translation>Arrastre hacia arriba o abajo en la imagen para cambiar los colores bajo el puntero. Esc termina</translation>
    </message>
    <message>
        <source>No colour here</source>
        <translation>Aquí no hay color</translation>
    </message>
</context>
<context>
    <name>calotype::ModePanel</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Back to Edit (Enter or Escape)</source>
        <translation>Volver a Editar (Intro o Escape)</translation>
    </message>
</context>
<context>
    <name>calotype::ModelDialog</name>
    <message>
        <source>Selection model</source>
        <translation>Modelo de selección</translation>
    </message>
    <message>
        <source>This build of Calotype has no ONNX Runtime, so it can select only skies. For subjects and objects, build it with ./run where micromamba is installed.</source>
        <translation>Esta compilación de Calotype no tiene ONNX Runtime, así que solo puede seleccionar cielos. Para sujetos y objetos, compílelo con ./run donde esté instalado micromamba.</translation>
    </message>
    <message>
        <source>Selecting subjects and objects needs a model.</source>
        <translation>Para seleccionar sujetos y objetos hace falta un modelo.</translation>
    </message>
    <message>
        <source>Skies are selected much better with a model.</source>
        <translation>Los cielos se seleccionan mucho mejor con un modelo.</translation>
    </message>
    <message>
        <source>It is downloaded once, and runs on this computer: no photo leaves it.

%1
Size: %2
Licence: %3
From: %4</source>
        <translation>Se descarga una vez y se ejecuta en este equipo: ninguna foto sale de él.

%1
Tamaño: %2
Licencia: %3
De: %4</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>Sin el modelo</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Downloading %1 (%2)</source>
        <translation>Descargando %1 (%2)</translation>
    </message>
    <message>
        <source>The download failed: %1</source>
        <translation>La descarga falló: %1</translation>
    </message>
    <message>
        <source>The folder that has the model</source>
        <translation>La carpeta que contiene el modelo</translation>
    </message>
    <message>
        <source>The model is not in %1.</source>
        <translation>El modelo no está en %1.</translation>
    </message>
</context>
<context>
    <name>calotype::MoveCommands</name>
    <message>
        <source>Move to a folder</source>
        <translation>Mover a una carpeta</translation>
    </message>
    <message>
        <source>No file manager was found to show %1</source>
        <translation>No se ha encontrado un gestor de archivos para mostrar %1</translation>
    </message>
    <message>
        <source>Moving photos…</source>
        <translation>Moviendo fotos…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Nothing was moved</source>
        <translation>No se ha movido nada</translation>
    </message>
</context>
<context>
    <name>calotype::Navigator</name>
    <message>
        <source>Navigator</source>
        <translation>Navegador</translation>
    </message>
    <message>
        <source>Click or drag to look closely at a part of the photo</source>
        <translation>Haga clic o arrastre para ver de cerca una parte de la foto</translation>
    </message>
</context>
<context>
    <name>calotype::NoticeBar</name>
    <message>
        <source>Show all in full</source>
        <translation>Mostrar todo completo</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>calotype::OperatorList</name>
    <message>
        <source>Groups of tools</source>
        <translation>Grupos de herramientas</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>No tool or command matches</source>
        <translation>Ninguna herramienta ni orden coincide</translation>
    </message>
    <message>
        <source>Find a tool or a command</source>
        <translation>Buscar herramienta u orden</translation>
    </message>
    <message>
        <source>End the search (Escape)</source>
        <translation>Terminar la búsqueda (Escape)</translation>
    </message>
    <message>
        <source>Find a tool</source>
        <translation>Buscar herramienta</translation>
    </message>
</context>
<context>
    <name>calotype::OperatorPanel</name>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer «%1»</translation>
    </message>
    <message>
        <source>Add another %1</source>
        <translation>Añadir otra instancia de «%1»</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar «%1»</translation>
    </message>
    <message>
        <source>%1 on</source>
        <translation>Activar «%1»</translation>
    </message>
    <message>
        <source>Switch %1 on or off</source>
        <translation>Activar o desactivar «%1»</translation>
    </message>
    <message>
        <source>Add another %1, which a mask can limit to a part of the picture</source>
        <translation>Añadir otra instancia de «%1», que una máscara puede limitar a una parte de la imagen</translation>
    </message>
</context>
<context>
    <name>calotype::OptionBox</name>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (desconocido)</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Elegir archivo…</translation>
    </message>
</context>
<context>
    <name>calotype::PartRow</name>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Restar</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Intersecar</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>A gradient. Drag from full effect to none</source>
        <translation>Un degradado. Arrastre desde el efecto máximo hasta el nulo</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Radial</translation>
    </message>
    <message>
        <source>An ellipse. Drag from its centre; Shift keeps its shape</source>
        <translation>Una elipse. Arrastre desde su centro; Mayús conserva su forma</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Paint on the picture. Shift erases, and Ctrl pans</source>
        <translation>Pinte sobre la imagen. Mayús borra y Ctrl desplaza la vista</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>Luminancia</translation>
    </message>
    <message>
        <source>A range of tones. Click one in the picture</source>
        <translation>Un rango de tonos. Haga clic en uno en la imagen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>A range of colours. Click one in the picture</source>
        <translation>Un rango de colores. Haga clic en uno en la imagen</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>The sky, also between twigs</source>
        <translation>El cielo, también entre las ramas</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>The main person, animal or thing</source>
        <translation>La persona, el animal o la cosa principal</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Click a thing. More clicks add to it, and with Shift take away</source>
        <translation>Haga clic en una cosa. Más clics añaden, y con Mayús quitan</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Another mask, which this one follows</source>
        <translation>Otra máscara, a la que esta sigue</translation>
    </message>
    <message>
        <source>Copy of a mask</source>
        <translation>Copia de una máscara</translation>
    </message>
    <message>
        <source>What was another mask, until that was deleted</source>
        <translation>Lo que era otra máscara, hasta que se eliminó</translation>
    </message>
    <message>
        <source>Select it again, as the photo is now</source>
        <translation>Seleccionar de nuevo, según está ahora la foto</translation>
    </message>
    <message>
        <source>Invert this part</source>
        <translation>Invertir esta parte</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Quitar esta parte</translation>
    </message>
    <message>
        <source>How it combines with the parts above</source>
        <translation>Cómo se combina con las partes de arriba</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>A grey picture that is stored with the edit</source>
        <translation>Una imagen en grises que se guarda con la edición</translation>
    </message>
</context>
<context>
    <name>calotype::PathForm</name>
    <message>
        <source>Choose the folder</source>
        <translation>Elegir la carpeta</translation>
    </message>
</context>
<context>
    <name>calotype::PendingSelection</name>
    <message>
        <source>No sky was found in this photo</source>
        <translation>No se encontró cielo en esta foto</translation>
    </message>
    <message>
        <source>Nothing was found to select</source>
        <translation>No se encontró nada que seleccionar</translation>
    </message>
    <message>
        <source>It could not be selected: %1</source>
        <translation>No se pudo seleccionar: %1</translation>
    </message>
    <message>
        <source>Click the thing that you want to select</source>
        <translation>Haga clic en lo que quiere seleccionar</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>Seleccionando…</translation>
    </message>
</context>
<context>
    <name>calotype::PhotoFilterModel</name>
    <message>
        <source>Paired with %1</source>
        <translation>Emparejada con %1</translation>
    </message>
    <message numerus="yes">
        <source>In a stack of %n photo(s)</source>
        <translation>
            <numerusform>En una pila de %n foto</numerusform>
            <numerusform>En una pila de %n fotos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::PhotoMover</name>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) renamed</source>
        <translation>
            <numerusform>%n foto renombrada</numerusform>
            <numerusform>%n fotos renombradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to a folder</source>
        <translation>Mover a una carpeta</translation>
    </message>
    <message>
        <source>“%1” is now “%2”, as its name was taken there</source>
        <translation>«%1» es ahora «%2», porque su nombre ya existía allí</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n photo(s) to “%1”</source>
        <translation>
            <numerusform>%n foto movida a «%1»</numerusform>
            <numerusform>%n fotos movidas a «%1»</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was moved</source>
        <translation>No se ha movido nada</translation>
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
        <translation>Tira de fotos</translation>
    </message>
    <message>
        <source>There are no photos in this folder.</source>
        <translation>No hay fotos en esta carpeta.</translation>
    </message>
    <message>
        <source>Looking through the photos…</source>
        <translation>Examinando las fotos…</translation>
    </message>
    <message>
        <source>No photo matches the filter.</source>
        <translation>Ninguna foto coincide con el filtro.</translation>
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
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Numbers and dates keep to the system&apos;s format.</source>
        <translation>Los números y las fechas siguen el formato del sistema.</translation>
    </message>
    <message>
        <source>Screen &amp;profile</source>
        <translation>&amp;Perfil de pantalla</translation>
    </message>
    <message>
        <source>The screen&apos;s own</source>
        <translation>El de la pantalla</translation>
    </message>
    <message>
        <source>It changes how photos look here, and never what is exported.</source>
        <translation>Cambia cómo se ven aquí las fotos, nunca lo que se exporta.</translation>
    </message>
    <message>
        <source>Left to the desktop</source>
        <translation>Se deja al escritorio</translation>
    </message>
    <message>
        <source>This desktop manages colour itself. Choose a profile only if it does not apply your screen&apos;s.</source>
        <translation>Este escritorio gestiona el color por sí mismo. Elija un perfil solo si no aplica el de su pantalla.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>No device is in use.</source>
        <translation>No hay ningún dispositivo en uso.</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>En uso: %1</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1 (no encontrado)</translation>
    </message>
    <message>
        <source>%1 on the command line overrides this choice.</source>
        <translation>%1 en la línea de comandos prevalece sobre esta opción.</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Dispositivo</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Memoria</translation>
    </message>
    <message>
        <source>Restart Calotype for this to take effect.</source>
        <translation>Reinicie Calotype para aplicar el cambio.</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>Perfiles ICC (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
    <message>
        <source>The processor, because a driver crashed</source>
        <translation>El procesador, porque un controlador falló</translation>
    </message>
    <message>
        <source>The most device memory for the view, thumbnails and exports together.</source>
        <translation>El máximo de memoria del dispositivo para la vista, las miniaturas y las exportaciones en conjunto.</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Tarjeta gráfica</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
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
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>How much of the preset that you have just applied</source>
        <translation>Cuánto se usa del preajuste que acaba de aplicar</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>Importar preajustes</translation>
    </message>
    <message>
        <source>Calotype&apos;s and Lightroom&apos;s presets (*.xmp *.XMP *.lrtemplate)</source>
        <translation>Preajustes de Calotype y de Lightroom (*.xmp *.XMP *.lrtemplate)</translation>
    </message>
    <message>
        <source>Apply on top of other presets</source>
        <translation>Aplicar sobre otros preajustes</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Default for raws from %1</source>
        <translation>Predeterminado para los raw de %1</translation>
    </message>
    <message>
        <source>Default for finished pictures from %1</source>
        <translation>Predeterminado para las imágenes acabadas de %1</translation>
    </message>
    <message>
        <source>This camera has no default preset</source>
        <translation>Esta cámara no tiene preajuste predeterminado</translation>
    </message>
    <message>
        <source>This camera&apos;s photos that have no edit now start from “%1”</source>
        <translation>Las fotos sin editar de esta cámara parten ahora de «%1»</translation>
    </message>
    <message>
        <source>Takes off what presets have set, and keeps your own changes</source>
        <translation>Quita lo aplicado por los preajustes y conserva sus propios cambios</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Sus preajustes</translation>
    </message>
    <message>
        <source>There is a preset called “%1” already.</source>
        <translation>Ya existe un preajuste llamado «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Saved the preset “%1”</source>
        <translation>Preajuste «%1» guardado</translation>
    </message>
    <message>
        <source>Rename the preset</source>
        <translation>Renombrar el preajuste</translation>
    </message>
    <message>
        <source>Delete the preset “%1”? Photos keep their settings.</source>
        <translation>¿Eliminar el preajuste «%1»? Las fotos conservan sus ajustes.</translation>
    </message>
    <message>
        <source>Presets and sidecars (*.xmp)</source>
        <translation>Preajustes y archivos XMP (*.xmp)</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) imported</source>
        <translation>
            <numerusform>%n preajuste importado</numerusform>
            <numerusform>%n preajustes importados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be imported. %1</source>
        <translation>
            <numerusform>No se pudo importar %n archivo. %1</numerusform>
            <numerusform>No se pudieron importar %n archivos. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the preset</source>
        <translation>Exportar el preajuste</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se ha exportado %1</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no preset</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>There is a file called “%1” already.</source>
        <translation>Ya existe un archivo llamado «%1».</translation>
    </message>
</context>
<context>
    <name>calotype::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>calotype::PrintDialog</name>
    <message>
        <source>%1, a contact sheet</source>
        <translation>%1, una hoja de contactos</translation>
    </message>
    <message>
        <source>Left to the printer (sRGB)</source>
        <translation>A cargo de la impresora (sRGB)</translation>
    </message>
    <message>
        <source>%1 ppi</source>
        <translation>%1 ppp</translation>
    </message>
    <message>
        <source>On every side, in mm, cm or in</source>
        <translation>En cada lado, en mm, cm o in</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Print photos</source>
        <translation>Imprimir fotos</translation>
    </message>
    <message>
        <source>Progress of the print</source>
        <translation>Progreso de la impresión</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>Perfiles ICC (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation>&amp;Orientación</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Margen</translation>
    </message>
    <message>
        <source>Photos on a pa&amp;ge</source>
        <translation>&amp;Fotos por página</translation>
    </message>
    <message>
        <source>&amp;Captions</source>
        <translation>&amp;Leyendas</translation>
    </message>
    <message>
        <source>Printer&apos;s pro&amp;file</source>
        <translation>P&amp;erfil de impresora</translation>
    </message>
    <message>
        <source>Rendering &amp;intent</source>
        <translation>Propósito de &amp;conversión</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Resolución</translation>
    </message>
    <message>
        <source>Turn off the printer&apos;s own colour management, or the colours are converted twice.</source>
        <translation>Desactive la gestión de color de la impresora, o los colores se convertirán dos veces.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Enviado a la impresora</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf, and it cannot be a link.</source>
        <translation>El nombre del archivo debe acabar en .pdf, y no puede ser un enlace.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be printed. %1</source>
        <translation>
            <numerusform>No se pudo imprimir %n foto. %1</numerusform>
            <numerusform>No se pudieron imprimir %n fotos. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ProofBar</name>
    <message>
        <source>Relative</source>
        <translation>Relativo</translation>
    </message>
    <message>
        <source>Perceptual</source>
        <translation>Perceptual</translation>
    </message>
    <message>
        <source>Proof profile</source>
        <translation>Perfil de prueba</translation>
    </message>
    <message>
        <source>A colour space, or the profile of a printer and its paper</source>
        <translation>Un espacio de color, o el perfil de una impresora y su papel</translation>
    </message>
    <message>
        <source>Rendering intent</source>
        <translation>Propósito de conversión</translation>
    </message>
    <message>
        <source>Relative keeps the colours that can be printed. Perceptual moves all, to keep them apart</source>
        <translation>Relativo conserva los colores imprimibles. Perceptual los desplaza todos para que sigan distinguiéndose</translation>
    </message>
    <message>
        <source>Paper white</source>
        <translation>Simular papel</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm *.ICC *.ICM)</source>
        <translation>Perfiles ICC (*.icc *.icm *.ICC *.ICM)</translation>
    </message>
    <message>
        <source>There is no proof: %1</source>
        <translation>No hay prueba en pantalla: %1</translation>
    </message>
    <message>
        <source>Shows the paper&apos;s own white and the ink&apos;s own black</source>
        <translation>Muestra el blanco real del papel y el negro real de la tinta</translation>
    </message>
</context>
<context>
    <name>calotype::QuitHandler</name>
    <message>
        <source>Calotype was ended before it had finished. %1</source>
        <translation>Calotype se cerró antes de terminar. %1</translation>
    </message>
    <message numerus="yes">
        <source>Settings have yet to be put on %n photo(s).</source>
        <translation>
            <numerusform>Aún falta aplicar los ajustes a %n foto.</numerusform>
            <numerusform>Aún falta aplicar los ajustes a %n fotos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Do not quit</source>
        <translation>No salir</translation>
    </message>
    <message numerus="yes">
        <source>Calotype will quit when it has saved %Ln more photo(s).</source>
        <translation>
            <numerusform>Calotype se cerrará cuando haya guardado %Ln foto más.</numerusform>
            <numerusform>Calotype se cerrará cuando haya guardado %Ln fotos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>saving %n photo(s) before quitting</source>
        <translation>
            <numerusform>guardando %n foto antes de salir</numerusform>
            <numerusform>guardando %n fotos antes de salir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settings were not put on %n photo(s).</source>
        <translation>
            <numerusform>Los ajustes no se aplicaron a %n foto.</numerusform>
            <numerusform>Los ajustes no se aplicaron a %n fotos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::RatioPicker</name>
    <message>
        <source>Ratio</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Custom ratio</source>
        <translation>Proporción personalizada</translation>
    </message>
    <message>
        <source>Such as 11:14</source>
        <translation>Por ejemplo, 11:14</translation>
    </message>
    <message>
        <source>Swap landscape and portrait</source>
        <translation>Alternar entre horizontal y vertical</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personalizada…</translation>
    </message>
</context>
<context>
    <name>calotype::RecentFolders</name>
    <message>
        <source>&amp;Clear this list</source>
        <translation>&amp;Vaciar esta lista</translation>
    </message>
</context>
<context>
    <name>calotype::RemovePanel</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Builds on what is around the stroke</source>
        <translation>Parte de lo que rodea al trazo</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Copies one place, and matches it to its new surroundings</source>
        <translation>Copia un lugar y lo adapta a su nuevo entorno</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Clonar</translation>
    </message>
    <message>
        <source>Copies one place as it is</source>
        <translation>Copia un lugar tal como es</translation>
    </message>
    <message>
        <source>Brush over a thing to remove it. Hold Ctrl to move the picture</source>
        <translation>Pinte sobre una cosa para quitarla. Mantenga Ctrl para mover la imagen</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Suavidad</translation>
    </message>
    <message>
        <source>How gradually the copy fades out</source>
        <translation>Lo gradual que es el borde de la copia</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>How much of the copy shows</source>
        <translation>Cuánto se ve la copia</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Probar otro</translation>
    </message>
    <message>
        <source>Finds another fill or source for the selected stroke, or else the last</source>
        <translation>Busca otro relleno u origen para el trazo seleccionado, o si no para el último</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the selected stroke (Delete)</source>
        <translation>Eliminar el trazo seleccionado (Supr)</translation>
    </message>
    <message>
        <source>Sensor dust</source>
        <translation>Polvo del sensor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>No dust was found</source>
        <translation>No se encontró polvo</translation>
    </message>
    <message>
        <source>Specks healed: %1</source>
        <translation>Motas corregidas: %1</translation>
    </message>
</context>
<context>
    <name>calotype::RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nombre nuevo</translation>
    </message>
    <message>
        <source>Old name</source>
        <translation>Nombre anterior</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>&amp;Nombre de archivo</translation>
    </message>
    <message>
        <source>&amp;First number</source>
        <translation>&amp;Primer número</translation>
    </message>
    <message>
        <source>Where a name is taken, a number is added to it.</source>
        <translation>Si un nombre ya existe, se le añade un número.</translation>
    </message>
</context>
<context>
    <name>calotype::RenderingChooser</name>
    <message>
        <source>Rendering</source>
        <translation>Revelado</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer «%1»</translation>
    </message>
    <message>
        <source>How the light of the scene becomes the tones of the picture</source>
        <translation>Cómo la luz de la escena se convierte en los tonos de la imagen</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Leaves the tones as they are. A JPEG has been rendered already</source>
        <translation>Deja los tonos como están. Un JPEG ya está revelado</translation>
    </message>
    <message>
        <source>Rendering: off</source>
        <translation>Revelado: desactivado</translation>
    </message>
    <message>
        <source>Rendering: reset</source>
        <translation>Revelado: restablecido</translation>
    </message>
</context>
<context>
    <name>calotype::RetouchQueue</name>
    <message>
        <source>This tool was set by a newer version of Calotype. Reset it to use it here</source>
        <translation>Esta herramienta se ajustó con una versión más reciente de Calotype. Restablézcala para usarla aquí</translation>
    </message>
    <message>
        <source>Nothing was removed: %1</source>
        <translation>No se quitó nada: %1</translation>
    </message>
</context>
<context>
    <name>calotype::SaveStatus</name>
    <message>
        <source>Progress of saving</source>
        <translation>Progreso del guardado</translation>
    </message>
    <message>
        <source>Try to save now</source>
        <translation>Intentar guardar ahora</translation>
    </message>
    <message>
        <source>Saving: %L1 of %L2</source>
        <translation>Guardando: %L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln not saved</source>
        <comment>photos</comment>
        <translation>
            <numerusform>%Ln sin guardar</numerusform>
            <numerusform>%Ln sin guardar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop waiting for %n missing photo(s)</source>
        <translation>
            <numerusform>Dejar de esperar %n foto ausente</numerusform>
            <numerusform>Dejar de esperar %n fotos ausentes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the photo is missing, or has been replaced</source>
        <translation>%1: la foto no está o ha sido reemplazada</translation>
    </message>
    <message>
        <source>Changes to these photos are written to their sidecars as soon as that is possible.</source>
        <translation>Los cambios de estas fotos se escribirán en sus archivos XMP en cuanto sea posible.</translation>
    </message>
</context>
<context>
    <name>calotype::Scopes</name>
    <message>
        <source>The pixel under the pointer, in sRGB</source>
        <translation>El píxel bajo el puntero, en sRGB</translation>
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
        <translation>Los colores se muestran en sRGB porque no se puede usar el perfil de la pantalla: %1</translation>
    </message>
</context>
<context>
    <name>calotype::SearchBar</name>
    <message>
        <source>Filter by date</source>
        <translation>Filtrar por fecha</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Between two days</source>
        <translation>Entre dos días</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Filter by camera</source>
        <translation>Filtrar por cámara</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Cualquier cámara</translation>
    </message>
    <message>
        <source>Filter by lens</source>
        <translation>Filtrar por objetivo</translation>
    </message>
    <message>
        <source>Any lens</source>
        <translation>Cualquier objetivo</translation>
    </message>
    <message>
        <source>Filter by file type</source>
        <translation>Filtrar por tipo de archivo</translation>
    </message>
    <message>
        <source>Any file type</source>
        <translation>Cualquier tipo</translation>
    </message>
    <message>
        <source>Save search…</source>
        <translation>Guardar búsqueda…</translation>
    </message>
</context>
<context>
    <name>calotype::SelectionCommands</name>
    <message>
        <source>Matching the exposure of %1</source>
        <translation>Igualando la exposición con la de %1</translation>
    </message>
</context>
<context>
    <name>calotype::SettingRows</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The diameter, as a share of the photo&apos;s long edge. The keys [ and ] change it too</source>
        <translation>El diámetro, respecto al lado largo de la foto. Las teclas [ y ] también lo cambian</translation>
    </message>
</context>
<context>
    <name>calotype::SettingsCommands</name>
    <message>
        <source>Changing photos: %L1 of %L2</source>
        <translation>Modificando fotos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Copied the settings of %1</source>
        <translation>Ajustes de %1 copiados</translation>
    </message>
    <message>
        <source>Nothing was copied: %1 has no change that is ticked for copying</source>
        <translation>No se ha copiado nada: %1 no tiene cambios marcados para copiar</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be changed. %1</source>
        <translation>
            <numerusform>No se pudo modificar %n foto. %1</numerusform>
            <numerusform>No se pudieron modificar %n fotos. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing had to be changed</source>
        <translation>No había nada que cambiar</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) changed</source>
        <translation>
            <numerusform>%n foto modificada</numerusform>
            <numerusform>%n fotos modificadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::SettingsPicker</name>
    <message>
        <source>Delete these settings</source>
        <translation>Eliminar estos ajustes</translation>
    </message>
    <message>
        <source>Saved settings</source>
        <translation>Ajustes guardados</translation>
    </message>
    <message>
        <source>Save these settings under a name</source>
        <translation>Guardar estos ajustes con un nombre</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Save export settings</source>
        <translation>Guardar los ajustes de exportación</translation>
    </message>
    <message>
        <source>There are already settings named “%1”.</source>
        <translation>Ya existen unos ajustes llamados «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Delete the settings “%1”?</source>
        <translation>¿Eliminar los ajustes «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>calotype::ShiftTimeDialog</name>
    <message>
        <source>Shift the capture time</source>
        <translation>Desplazar la hora de captura</translation>
    </message>
    <message>
        <source>Shift by</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Such as +01:30, -00:00:20 or +2d 06:00</source>
        <translation>Por ejemplo, +01:30, -00:00:20 o +2d 06:00</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n foto</numerusform>
            <numerusform>%n fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Change the time</source>
        <translation>Cambiar la hora</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Or set %1 to</source>
        <translation>O poner %1 en</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n photo(s)</source>
        <translation>
            <numerusform>%1 de %n foto</numerusform>
            <numerusform>%1 de %n fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>The photos&apos; times are still being read…</source>
        <translation>Aún se están leyendo las horas de las fotos…</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) with no capture time will be left out.</source>
        <translation>
            <numerusform>Se omitirá %n foto sin hora de captura.</numerusform>
            <numerusform>Se omitirán %n fotos sin hora de captura.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new time goes into sidecars and exports. Originals are not changed.</source>
        <translation>La nueva hora va a los archivos XMP y a las exportaciones. Los originales no cambian.</translation>
    </message>
</context>
<context>
    <name>calotype::ShootBar</name>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln still to read</source>
        <translation>
            <numerusform>queda %Ln por leer</numerusform>
            <numerusform>quedan %Ln por leer</numerusform>
        </translation>
    </message>
    <message>
        <source>still looking</source>
        <translation>buscando aún</translation>
    </message>
    <message numerus="yes">
        <source>%Ln filtered out</source>
        <translation>
            <numerusform>%Ln oculta</numerusform>
            <numerusform>%Ln ocultas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 selected</source>
        <translation>
            <numerusform>%Ln de %L1 seleccionada</numerusform>
            <numerusform>%Ln de %L1 seleccionadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>A field, slider or list that has the focus keeps the keys that it needs.</source>
        <translation>El campo, deslizador o lista que tiene el foco se reserva las teclas que necesita.</translation>
    </message>
</context>
<context>
    <name>calotype::SideBySide</name>
    <message>
        <source>Comparing the first six of the selected photos</source>
        <translation>Se comparan las seis primeras fotos seleccionadas</translation>
    </message>
    <message>
        <source>Photo %1 of %2</source>
        <translation>Foto %1 de %2</translation>
    </message>
</context>
<context>
    <name>calotype::SidePane</name>
    <message>
        <source>Drop from the comparison (Backspace)</source>
        <translation>Quitar de la comparación (Retroceso)</translation>
    </message>
</context>
<context>
    <name>calotype::SnapshotPanel</name>
    <message>
        <source>Snapshots</source>
        <translation>Instantáneas</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Snapshot %L1</source>
        <translation>Instantánea %L1</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Crear instantánea</translation>
    </message>
    <message>
        <source>Rename the snapshot</source>
        <translation>Renombrar la instantánea</translation>
    </message>
    <message>
        <source>Delete snapshot</source>
        <translation>Eliminar instantánea</translation>
    </message>
</context>
<context>
    <name>calotype::StockPlot</name>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>+5 EV</source>
        <translation>+5 EV</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>650 nm</source>
        <translation>650 nm</translation>
    </message>
    <message>
        <source>The film&apos;s density curves and sensitivities</source>
        <translation>Las curvas de densidad y las sensibilidades de la película</translation>
    </message>
    <message>
        <source>Each layer&apos;s density by exposure from middle grey, and its sensitivity by wavelength</source>
        <translation>La densidad de cada capa según la exposición respecto al gris medio, y su sensibilidad según la longitud de onda</translation>
    </message>
    <message>
        <source>This film is not available</source>
        <translation>Esta película no está disponible</translation>
    </message>
</context>
<context>
    <name>calotype::TabStrip</name>
    <message>
        <source>%1, changed</source>
        <translation>%1, con cambios</translation>
    </message>
</context>
<context>
    <name>calotype::TargetTool</name>
    <message>
        <source>Drag on the picture</source>
        <translation>Arrastrar en la imagen</translation>
    </message>
</context>
<context>
    <name>calotype::Text</name>
    <message>
        <source>There is no device &apos;%1&apos;; this computer has %2</source>
        <translation>No existe el dispositivo «%1»; este equipo tiene %2</translation>
    </message>
    <message>
        <source>%1 could not build the kernels of %2: %3</source>
        <translation>%1 no pudo compilar los kernels de %2: %3</translation>
    </message>
    <message>
        <source>A non-destructive raw photo editor.</source>
        <translation>Un editor no destructivo de fotos raw.</translation>
    </message>
    <message>
        <source>A photo, or a folder of photos.</source>
        <translation>Una foto o una carpeta de fotos.</translation>
    </message>
    <message>
        <source>The OpenCL device to render on.</source>
        <translation>El dispositivo OpenCL con el que procesar.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>these primaries do not make a colour space</source>
        <translation>estos primarios no forman un espacio de color</translation>
    </message>
    <message>
        <source>the colour profile is damaged</source>
        <translation>el perfil de color está dañado</translation>
    </message>
    <message>
        <source>the colour profile cannot be used for output</source>
        <translation>el perfil de color no se puede usar para la salida</translation>
    </message>
    <message>
        <source>a colour profile may have at most %1 MB</source>
        <translation>un perfil de color puede tener como máximo %1 MB</translation>
    </message>
    <message>
        <source>%1: no such colour profile or ICC file; the nearest names are %2</source>
        <translation>%1: no existe ese perfil de color ni ese archivo ICC; los nombres más parecidos son %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>not an ICC colour profile</source>
        <translation>no es un perfil de color ICC</translation>
    </message>
    <message>
        <source>not a profile for grey, RGB, CMYK or Lab pictures</source>
        <translation>no es un perfil para imágenes en gris, RGB, CMYK o Lab</translation>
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
        <translation>Compatible con Adobe RGB (1998)</translation>
    </message>
    <message>
        <source>ProPhoto RGB</source>
        <translation>ProPhoto RGB</translation>
    </message>
    <message>
        <source>Linear sRGB</source>
        <translation>sRGB lineal</translation>
    </message>
    <message>
        <source>Linear Rec. 2020</source>
        <translation>Rec. 2020 lineal</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>OpenCL failed with error %1 in %2</source>
        <translation>OpenCL falló con el error %1 en %2</translation>
    </message>
    <message>
        <source>This edit needs more than the %1 MB of device memory allowed</source>
        <translation>Esta edición necesita más de los %1 MB de memoria del dispositivo permitidos</translation>
    </message>
    <message>
        <source>The kernel file %1 is missing</source>
        <translation>Falta el archivo de kernel %1</translation>
    </message>
    <message>
        <source>%1 has too little local memory for %2</source>
        <translation>%1 no tiene suficiente memoria local para %2</translation>
    </message>
    <message>
        <source>That is overexposed: pick a darker grey</source>
        <translation>Esa zona está sobreexpuesta: elija un gris más oscuro</translation>
    </message>
    <message>
        <source>That is outside the picture</source>
        <translation>Esa zona está fuera de la imagen</translation>
    </message>
    <message>
        <source>That is too dark: pick a lighter grey</source>
        <translation>Esa zona es demasiado oscura: elija un gris más claro</translation>
    </message>
    <message>
        <source>%1: this profile is for another kind of colour than the photo&apos;s</source>
        <translation>%1: este perfil es para un modelo de color distinto del de la foto</translation>
    </message>
    <message>
        <source>instance</source>
        <translation>instancia</translation>
    </message>
    <message>
        <source>an edit can have only one %1</source>
        <translation>una edición solo puede tener una instancia de %1</translation>
    </message>
    <message>
        <source>%1 has no parameter &apos;%2&apos;; the nearest are %3</source>
        <translation>%1 no tiene el parámetro «%2»; los más parecidos son %3</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;; the nearest are %2</source>
        <translation>nombre «%1» desconocido; los más parecidos son %2</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;</source>
        <translation>el archivo «%1» no existe</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor one of %2</source>
        <translation>«%1» no es un archivo ni uno de estos valores: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form OPERATOR.PARAMETER=VALUE</source>
        <translation>«%1» no tiene la forma OPERADOR.PARÁMETRO=VALOR</translation>
    </message>
    <message>
        <source>unknown operator &apos;%1&apos;; the nearest are %2</source>
        <translation>operador «%1» desconocido; los más parecidos son %2</translation>
    </message>
    <message>
        <source>Mask %1: hidden</source>
        <translation>Máscara %1: oculta</translation>
    </message>
    <message>
        <source>Mask %1: shown</source>
        <translation>Máscara %1: visible</translation>
    </message>
    <message>
        <source>Mask %1: amount %2%</source>
        <translation>Máscara %1: cantidad %2 %</translation>
    </message>
    <message>
        <source>Mask %1: part added</source>
        <translation>Máscara %1: parte añadida</translation>
    </message>
    <message>
        <source>Mask %1: part removed</source>
        <translation>Máscara %1: parte quitada</translation>
    </message>
    <message>
        <source>Mask %1: inverted</source>
        <translation>Máscara %1: invertida</translation>
    </message>
    <message>
        <source>Mask %1: changed</source>
        <translation>Máscara %1: cambiada</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: desactivado</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: activado</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>falta «%1»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a simple value</source>
        <translation>«%1» no es un valor simple</translation>
    </message>
    <message>
        <source>it is in format %1, which needs a newer Calotype</source>
        <translation>está en el formato %1, que requiere un Calotype más reciente</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number from %2 to %3</source>
        <translation>«%1» no es un número entero entre %2 y %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number from %2 to %3</source>
        <translation>«%1» no es un número entre %2 y %3</translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 está fuera del intervalo de %2 a %3</translation>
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
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither true nor false</source>
        <translation>«%1» no es true ni false</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2</source>
        <translation>«%1» no es uno de estos valores: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a preset; the nearest are %2</source>
        <translation>«%1» no es un archivo ni un preajuste; los más parecidos son %2</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>no es un archivo</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>%1: a preset cannot hold a LUT of over %2 MB</source>
        <translation>%1: un preajuste no puede contener una LUT de más de %2 MB</translation>
    </message>
    <message>
        <source>%1: cannot read the edit</source>
        <translation>%1: no se puede leer la edición</translation>
    </message>
    <message>
        <source>%1: there is no Calotype edit in this file</source>
        <translation>%1: este archivo no contiene ninguna edición de Calotype</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1: el archivo no existe</translation>
    </message>
    <message>
        <source>%1: cannot save the edit</source>
        <translation>%1: no se puede guardar la edición</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Los elementos están anidados a más de %1 niveles.</translation>
    </message>
    <message>
        <source>A document type declaration is not allowed.</source>
        <translation>No se permite una declaración de tipo de documento.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>a value has a control character, which XML cannot hold</source>
        <translation>un valor contiene un carácter de control, que XML no admite</translation>
    </message>
    <message>
        <source>it is XML, but not XMP</source>
        <translation>es XML, pero no XMP</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is there twice</source>
        <translation>«%1» aparece dos veces</translation>
    </message>
    <message>
        <source>&apos;%1&apos; did not compute its whole-image data</source>
        <translation>«%1» no calculó sus datos de la imagen completa</translation>
    </message>
    <message>
        <source>The region does not lie within the picture&apos;s %1 x %2 pixels</source>
        <translation>La región no está dentro de los %1 × %2 píxeles de la imagen</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>%1 cannot hold a picture for HDR screens; choose JPEG, AVIF or JPEG XL</source>
        <translation>%1 no admite imágenes para pantallas HDR; elija JPEG, AVIF o JPEG XL</translation>
    </message>
    <message>
        <source>a gain map needs an RGB profile that is one curve and a matrix</source>
        <translation>un mapa de ganancia necesita un perfil RGB de una curva y una matriz</translation>
    </message>
    <message>
        <source>It is not an HDR photo, so only what the edit takes past white is brighter on an HDR screen.</source>
        <translation>No es una foto HDR, así que en una pantalla HDR solo brilla más lo que la edición lleva más allá del blanco.</translation>
    </message>
    <message>
        <source>The output profile must be an RGB profile</source>
        <translation>El perfil de salida debe ser un perfil RGB</translation>
    </message>
    <message>
        <source>There is not enough memory to render this photo</source>
        <translation>No hay memoria suficiente para procesar esta foto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was set by a newer version of Calotype, and this one cannot render it</source>
        <translation>«%1» se ajustó con una versión más reciente de Calotype, y esta no puede procesarlo</translation>
    </message>
    <message>
        <source>the mask &apos;%1&apos; is still to be selected on this photo</source>
        <translation>la máscara «%1» aún debe seleccionarse en esta foto</translation>
    </message>
    <message>
        <source>not a supported kind of picture (camera raw, JPEG, PNG, TIFF, HEIC, AVIF, WebP, JPEG XL, OpenEXR or Radiance HDR)</source>
        <translation>no es un tipo de imagen admitido (raw de cámara, JPEG, PNG, TIFF, HEIC, AVIF, WebP, JPEG XL, OpenEXR o Radiance HDR)</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>the %1 format is not supported; convert the file to DNG or TIFF</source>
        <translation>el formato %1 no es compatible; convierta el archivo a DNG o TIFF</translation>
    </message>
    <message>
        <source>this is a folder, not a photo</source>
        <translation>es una carpeta, no una foto</translation>
    </message>
    <message>
        <source>not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to open it</source>
        <translation>%1: no hay memoria suficiente para abrirlo</translation>
    </message>
    <message>
        <source>%1 cannot hold %2 bits a channel</source>
        <translation>%1 no admite %2 bits por canal</translation>
    </message>
    <message>
        <source>%1 holds only linear light</source>
        <translation>%1 solo admite luz lineal</translation>
    </message>
    <message>
        <source>the output profile must be an RGB one</source>
        <translation>el perfil de salida debe ser RGB</translation>
    </message>
    <message>
        <source>%1 cannot hold this kind of HDR</source>
        <translation>%1 no admite este tipo de HDR</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>this is the original, which is never overwritten</source>
        <translation>es el original, que nunca se sobrescribe</translation>
    </message>
    <message>
        <source>the export would need about %1 GB of memory, which is more than this computer has</source>
        <translation>la exportación necesitaría unos %1 GB de memoria, más de lo que tiene este equipo</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>%1 needs an RGB profile that is one curve and a matrix</source>
        <translation>%1 necesita un perfil RGB formado por una sola curva y una matriz</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to write it</source>
        <translation>%1: no hay memoria suficiente para escribirlo</translation>
    </message>
    <message>
        <source>its white level is not above its black level</source>
        <translation>su nivel de blanco no es superior a su nivel de negro</translation>
    </message>
    <message>
        <source>this OpenEXR file has no RGB or luminance channels</source>
        <translation>este archivo OpenEXR no tiene canales RGB ni de luminancia</translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported by libheif %1 (%2); for a newer libheif, build Calotype with ./run where micromamba is installed</source>
        <translation>libheif %1 no admite este tipo de archivo HEIF (%2); para un libheif más reciente, compile Calotype con ./run donde esté instalado micromamba</translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported by the installed decoders (%1); Debian and Ubuntu have libheif-plugin-libde265 for HEIC, and libheif-plugin-dav1d for AVIF</source>
        <translation>los decodificadores instalados no admiten este tipo de archivo HEIF (%1); Debian y Ubuntu tienen libheif-plugin-libde265 para HEIC y libheif-plugin-dav1d para AVIF</translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported (%1)</source>
        <translation>este tipo de archivo HEIF no se admite (%1)</translation>
    </message>
    <message>
        <source>its channels differ in size</source>
        <translation>sus canales tienen tamaños distintos</translation>
    </message>
    <message>
        <source>it is neither grey nor RGB</source>
        <translation>no es ni gris ni RGB</translation>
    </message>
    <message>
        <source>12-bit, lossless and hierarchical JPEGs are not supported</source>
        <translation>no se admiten los JPEG de 12 bits, sin pérdida ni jerárquicos</translation>
    </message>
    <message>
        <source>it cannot be decoded as JPEG XL</source>
        <translation>no se puede decodificar como JPEG XL</translation>
    </message>
    <message>
        <source>CMYK is not supported in JPEG XL</source>
        <translation>no se admite CMYK en JPEG XL</translation>
    </message>
    <message>
        <source>the picture cannot be encoded as JPEG XL</source>
        <translation>la imagen no se puede codificar como JPEG XL</translation>
    </message>
    <message>
        <source>a run is longer than its row</source>
        <translation>una secuencia es más larga que su fila</translation>
    </message>
    <message>
        <source>a row is not as wide as the picture</source>
        <translation>una fila no es tan ancha como la imagen</translation>
    </message>
    <message>
        <source>only RGBE with rows from the top is supported in Radiance HDR</source>
        <translation>en Radiance HDR solo se admite RGBE con las filas de arriba abajo</translation>
    </message>
    <message>
        <source>convert the file with Adobe DNG Converter</source>
        <translation>convierta el archivo con Adobe DNG Converter</translation>
    </message>
    <message>
        <source>for a newer LibRaw, build Calotype with ./run where micromamba is installed; or convert the file with Adobe DNG Converter</source>
        <translation>para un LibRaw más reciente, compile Calotype con ./run donde esté instalado micromamba, o convierta el archivo con Adobe DNG Converter</translation>
    </message>
    <message>
        <source>%1 is not supported by LibRaw %2; %3</source>
        <translation>%1 no es compatible con LibRaw %2; %3</translation>
    </message>
    <message>
        <source>this kind of raw is not supported</source>
        <translation>este tipo de raw no se admite</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>la %1</translation>
    </message>
    <message>
        <source>Nikon&apos;s High Efficiency compression</source>
        <translation>la compresión High Efficiency de Nikon</translation>
    </message>
    <message>
        <source>Fujifilm&apos;s lossy compression</source>
        <translation>la compresión con pérdida de Fujifilm</translation>
    </message>
    <message>
        <source>Canon&apos;s C-RAW from the EOS R5 on</source>
        <translation>el C-RAW de Canon a partir de la EOS R5</translation>
    </message>
    <message>
        <source>the compression of the Panasonic %1</source>
        <translation>la compresión de la Panasonic %1</translation>
    </message>
    <message>
        <source>Sony&apos;s lossless compression</source>
        <translation>la compresión sin pérdida de Sony</translation>
    </message>
    <message>
        <source>this raw&apos;s compression</source>
        <translation>la compresión de este raw</translation>
    </message>
    <message>
        <source>this DNG&apos;s kind of lossless JPEG</source>
        <translation>el tipo de JPEG sin pérdida de este DNG</translation>
    </message>
    <message>
        <source>no palette</source>
        <translation>falta la paleta</translation>
    </message>
    <message>
        <source>too few channels</source>
        <translation>faltan canales</translation>
    </message>
    <message>
        <source>this kind of LogLuv TIFF is not supported</source>
        <translation>este tipo de TIFF LogLuv no es compatible</translation>
    </message>
    <message>
        <source>this TIFF&apos;s compression (%1) is not supported</source>
        <translation>la compresión de este TIFF (%1) no se admite</translation>
    </message>
    <message>
        <source>the file is cut off or damaged, or is a raw from a camera that is not supported</source>
        <translation>el archivo está truncado o dañado, o es un raw de una cámara no admitida</translation>
    </message>
    <message>
        <source>this TIFF&apos;s kind of %1-bit sample is not supported</source>
        <translation>el tipo de muestra de %1 bits de este TIFF no se admite</translation>
    </message>
    <message>
        <source>its chunks make no WebP picture</source>
        <translation>sus bloques no forman una imagen WebP</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>sus píxeles no se pueden decodificar</translation>
    </message>
    <message>
        <source>the picture cannot be encoded as WebP; try a lower quality or a smaller size</source>
        <translation>la imagen no se puede codificar como WebP; pruebe con menos calidad o un tamaño menor</translation>
    </message>
    <message>
        <source>WebP holds at most %1 pixels a side</source>
        <translation>WebP admite como máximo %1 píxeles por lado</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>el archivo está truncado</translation>
    </message>
    <message>
        <source>the file is damaged (%1)</source>
        <translation>el archivo está dañado (%1)</translation>
    </message>
    <message numerus="yes">
        <source>The decoder met %n error(s), so parts of the picture may be wrong.</source>
        <translation>
            <numerusform>El decodificador encontró %n error, así que partes de la imagen pueden estar mal.</numerusform>
            <numerusform>El decodificador encontró %n errores, así que partes de la imagen pueden estar mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is cut off: it ends in zeros, as after a copy that was interrupted</source>
        <translation>el archivo está cortado: termina en ceros, como tras una copia interrumpida</translation>
    </message>
    <message>
        <source>the picture has no pixels</source>
        <translation>la imagen no tiene píxeles</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Desenfoque</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Softens the picture, or the part of it that a mask covers</source>
        <translation>Suaviza la imagen, o la parte que cubre una máscara</translation>
    </message>
    <message>
        <source>Soft is a Gaussian blur. Motion is a box blur, like movement in one direction. Lens makes round highlights</source>
        <translation>Suave es un desenfoque gaussiano. Movimiento es uno de caja, como al moverse en una dirección. Objetivo da luces redondas</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>How far light is spread each way. For a soft blur, this is its sigma</source>
        <translation>Cuánto se extiende la luz a cada lado. En un desenfoque suave es su sigma</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Which way light is spread</source>
        <translation>Hacia dónde se extiende la luz</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambas</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Gives lights that have clipped their strength back, for brighter discs</source>
        <translation>Devuelve su fuerza a las luces recortadas, para discos más brillantes</translation>
    </message>
    <message>
        <source>Keep to the mask</source>
        <translation>Ceñirse a la máscara</translation>
    </message>
    <message>
        <source>Takes no light from outside the mask, so that a subject does not glow</source>
        <translation>No toma luz de fuera de la máscara, para que el sujeto no irradie</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básico</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Óptica</translation>
    </message>
    <message>
        <source>Crop and remove</source>
        <translation>Recortar y quitar</translation>
    </message>
    <message>
        <source>Stronger or weaker colours, of the same hue and lightness</source>
        <translation>Colores más o menos intensos, con el mismo tono y luminosidad</translation>
    </message>
    <message>
        <source>Vibrance</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Acts most on muted colours, and spares skin</source>
        <translation>Actúa sobre todo en los colores apagados y respeta la piel</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Acts on all colours</source>
        <translation>Actúa en todos los colores</translation>
    </message>
    <message>
        <source>Turns all colours round the colour wheel</source>
        <translation>Gira todos los colores en la rueda de color</translation>
    </message>
    <message>
        <source>Colour grading</source>
        <translation>Gradación de color</translation>
    </message>
    <message>
        <source>Tints the shadows, midtones and highlights</source>
        <translation>Tiñe las sombras, los medios tonos y las altas luces</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Counts more of the tones as shadows, or as highlights</source>
        <translation>Cuenta más tonos como sombras o como altas luces</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>How much tint</source>
        <translation>Cuánto se tiñe</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Luminosidad</translation>
    </message>
    <message>
        <source>Darkens or lightens these tones</source>
        <translation>Oscurece o aclara estos tonos</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Sombras</translation>
    </message>
    <message>
        <source>Midtones</source>
        <translation>Medios tonos</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Altas luces</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>The tint&apos;s colour: 0 is red, 60 yellow, 120 green and 240 blue</source>
        <translation>El color del tinte: 0 es rojo; 60, amarillo; 120, verde, y 240, azul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Keep within</source>
        <translation>Limitar a</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Aqua</source>
        <translation>Aguamarina</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Colour mixer</source>
        <translation>Mezclador de color</translation>
    </message>
    <message>
        <source>The hue, saturation and lightness of eight colours</source>
        <translation>El tono, la saturación y la luminosidad de ocho colores</translation>
    </message>
    <message>
        <source>Turns this colour towards the one before or after it</source>
        <translation>Desplaza este color hacia el anterior o el siguiente</translation>
    </message>
    <message>
        <source>Weakens or strengthens this colour</source>
        <translation>Atenúa o intensifica este color</translation>
    </message>
    <message>
        <source>Darkens or lightens this colour</source>
        <translation>Oscurece o aclara este color</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>Greys, as through a coloured filter</source>
        <translation>Grises, como a través de un filtro de color</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Lightens its own colour and darkens the opposite one</source>
        <translation>Aclara su propio color y oscurece el complementario</translation>
    </message>
    <message>
        <source>How much of the filter is mixed in</source>
        <translation>En qué medida se aplica el filtro</translation>
    </message>
    <message>
        <source>Toning</source>
        <translation>Virado</translation>
    </message>
    <message>
        <source>Tints the greys, as sepia does</source>
        <translation>Tiñe los grises, como el sepia</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Viñeta</translation>
    </message>
    <message>
        <source>Darkens or lightens the edges of the cropped picture</source>
        <translation>Oscurece o aclara los bordes de la imagen recortada</translation>
    </message>
    <message>
        <source>Capture sharpening</source>
        <translation>Enfoque de captura</translation>
    </message>
    <message>
        <source>Measures the blur of the lens and the sensor, and undoes it. Judge it at 100%</source>
        <translation>Mide el desenfoque del objetivo y del sensor y lo deshace. Evalúelo al 100&#xa0;%</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>How much of the blur to undo</source>
        <translation>Cuánto desenfoque se deshace</translation>
    </message>
    <message>
        <source>The size of the blur. It starts as measured, and 0 also stands for that</source>
        <translation>El tamaño del desenfoque. Empieza en el valor medido, al que también equivale 0</translation>
    </message>
    <message>
        <source>At 50 it spares what varies no more than noise. Higher spares more</source>
        <translation>En 50 respeta lo que no varía más que el ruido. Más alto respeta más</translation>
    </message>
    <message>
        <source>Below 0 darkens, and above 0 fades to white</source>
        <translation>Por debajo de 0 oscurece; por encima, funde a blanco</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>How much of the middle is left clear</source>
        <translation>Qué parte del centro queda intacta</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>How gradually it sets in</source>
        <translation>Lo gradual que es la transición</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Redondez</translation>
    </message>
    <message>
        <source>From an oval of the picture&apos;s shape to a circle</source>
        <translation>Desde un óvalo con la forma de la imagen hasta un círculo</translation>
    </message>
    <message>
        <source>Keep highlights</source>
        <translation>Proteger luces</translation>
    </message>
    <message>
        <source>Lets bright things shine through the darkening</source>
        <translation>Deja que lo brillante resalte pese al oscurecimiento</translation>
    </message>
    <message>
        <source>Across</source>
        <extracomment>A slider that moves something to the right</extracomment>
        <translation>Posición X</translation>
    </message>
    <message>
        <source>Moves the middle to the right</source>
        <translation>Mueve el centro a la derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>A slider that moves something down</extracomment>
        <translation>Posición Y</translation>
    </message>
    <message>
        <source>Moves the middle down</source>
        <translation>Mueve el centro hacia abajo</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Superponer</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Oscurecer</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Aclarar</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>Sobreexponer color</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>Subexponer color</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Luz fuerte</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Luz suave</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Exclusión</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>Luminosidad</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Lays another picture over the photo: a logo, a texture, a second exposure</source>
        <translation>Superpone otra imagen a la foto: un logotipo, una textura, una segunda exposición</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Pictures (*.%1)</source>
        <translation>Imágenes (*.%1)</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>How the two pictures combine</source>
        <translation>Cómo se combinan las dos imágenes</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>How much of the layer shows</source>
        <translation>Cuánto se ve la capa</translation>
    </message>
    <message>
        <source>Photo&apos;s opacity</source>
        <translation>Opacidad de la foto</translation>
    </message>
    <message>
        <source>How much of the photo shows</source>
        <translation>Cuánto se ve la foto</translation>
    </message>
    <message>
        <source>Blend in</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Perceptual matches other editors. Linear mixes as light does</source>
        <translation>Perceptual coincide con otros editores. Lineal mezcla como lo hace la luz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a paper such as a4, letter or 10x15cm</source>
        <translation>«%1» no es un papel como a4, letter o 10x15cm</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a width such as 10mm or 0.5in</source>
        <translation>«%1» no es una anchura como 10mm o 0.5in</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not columns and rows, such as 4x5</source>
        <translation>«%1» no son columnas y filas, como 4x5</translation>
    </message>
    <message>
        <source>Portrait format</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Landscape format</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no captions</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nombre de archivo</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de foto</translation>
    </message>
    <message>
        <source>Perceptual</source>
        <translation>Perceptual</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativo</translation>
    </message>
    <message>
        <source>the page has no room for the photos; choose a narrower margin, or fewer on a page</source>
        <translation>la página no tiene sitio para las fotos; elija un margen más estrecho o menos por página</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Default look</source>
        <translation>Aspecto inicial</translation>
    </message>
    <message>
        <source>Gives a raw or HDR layer the look that it would have on its own</source>
        <translation>Da a una capa raw o HDR el aspecto que tendría por sí sola</translation>
    </message>
    <message>
        <source>Basic development</source>
        <translation>Revelado básico</translation>
    </message>
    <message>
        <source>The layer&apos;s size at a scale of 100%</source>
        <translation>El tamaño de la capa a una escala del 100&#xa0;%</translation>
    </message>
    <message>
        <source>Inside the photo</source>
        <translation>Dentro de la foto</translation>
    </message>
    <message>
        <source>Cover the photo</source>
        <translation>Cubrir la foto</translation>
    </message>
    <message>
        <source>Pixel for pixel</source>
        <translation>Píxel a píxel</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>The layer&apos;s size</source>
        <translation>El tamaño de la capa</translation>
    </message>
    <message>
        <source>To the right of the centre, in the photo&apos;s width</source>
        <translation>A la derecha del centro, respecto al ancho de la foto</translation>
    </message>
    <message>
        <source>Below the centre, in the photo&apos;s height</source>
        <translation>Por debajo del centro, respecto al alto de la foto</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Turns the layer clockwise about its centre</source>
        <translation>Gira la capa sobre su centro en sentido horario</translation>
    </message>
    <message>
        <source>The composite layer cannot be read: %1</source>
        <translation>No se puede leer la capa del montaje: %1</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recorte</translation>
    </message>
    <message>
        <source>Crop, straighten, turn, flip and correct perspective</source>
        <translation>Recortar, enderezar, girar, voltear y corregir la perspectiva</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Width to height: free, original, or any such as 16:9 or 5:7</source>
        <translation>Ancho por alto: libre, original o cualquier otra, como 16:9 o 5:7</translation>
    </message>
    <message>
        <source>Turns the picture clockwise</source>
        <translation>Gira la imagen en sentido horario</translation>
    </message>
    <message>
        <source>Vertical perspective</source>
        <translation>Perspectiva vertical</translation>
    </message>
    <message>
        <source>Widens the top, for a camera that pointed up; below zero, the bottom</source>
        <translation>Ensancha la parte superior, si la cámara apuntaba hacia arriba; por debajo de cero, la inferior</translation>
    </message>
    <message>
        <source>Horizontal perspective</source>
        <translation>Perspectiva horizontal</translation>
    </message>
    <message>
        <source>Enlarges the right side; below zero, the left</source>
        <translation>Agranda el lado derecho; por debajo de cero, el izquierdo</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>Squares the corners of a wall that was seen from below and from the side</source>
        <translation>Pone a escuadra las esquinas de una pared vista desde abajo y de lado</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>The most that is kept of the picture&apos;s width</source>
        <translation>El máximo que se conserva del ancho de la imagen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>The most that is kept of the picture&apos;s height</source>
        <translation>El máximo que se conserva del alto de la imagen</translation>
    </message>
    <message>
        <source>How far the crop&apos;s centre is right of the picture&apos;s</source>
        <translation>Cuánto queda el centro del recorte a la derecha del de la imagen</translation>
    </message>
    <message>
        <source>How far the crop&apos;s centre is below the picture&apos;s</source>
        <translation>Cuánto queda el centro del recorte por debajo del de la imagen</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Cuartos de vuelta</translation>
    </message>
    <message>
        <source>Clockwise, before all else</source>
        <translation>En sentido horario, antes que todo lo demás</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>Voltear horizontalmente</translation>
    </message>
    <message>
        <source>Swaps left and right of the turned picture</source>
        <translation>Intercambia la izquierda y la derecha de la imagen girada</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Voltear verticalmente</translation>
    </message>
    <message>
        <source>Swaps top and bottom of the turned picture</source>
        <translation>Intercambia las partes superior e inferior de la imagen girada</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a ratio: give free, original, or a width and a height such as 16:9</source>
        <translation>«%1» no es una proporción: indique free, original o un ancho y un alto como 16:9</translation>
    </message>
    <message>
        <source>curves are JSON such as %1</source>
        <translation>las curvas se escriben en JSON, como %1</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Reshapes the tones of all channels, or of each</source>
        <translation>Modela los tonos de todos los canales o de cada uno</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>What each tone becomes, from black at 0 to white at 1</source>
        <translation>En qué se convierte cada tono, del negro en 0 al blanco en 1</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Standard rendering</source>
        <translation>Revelado estándar</translation>
    </message>
    <message>
        <source>Fits the scene&apos;s light to a screen or a print, with gentle highlights</source>
        <translation>Ajusta la luz de la escena a una pantalla o una copia, con altas luces suaves</translation>
    </message>
    <message>
        <source>Spreads the tones. Middle grey stays where it is</source>
        <translation>Separa los tonos. El gris medio se queda donde está</translation>
    </message>
    <message>
        <source>How far above middle grey the scene becomes pure white</source>
        <translation>A qué distancia sobre el gris medio la escena se vuelve blanco puro</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>Color en las luces</translation>
    </message>
    <message>
        <source>How long bright things, such as sky, keep their colour</source>
        <translation>Hasta dónde conservan su color las zonas brillantes, como el cielo</translation>
    </message>
    <message>
        <source>Keep hues</source>
        <translation>Conservar tonos</translation>
    </message>
    <message>
        <source>Lower lets bright colours drift as on film: fire and sunsets turn yellow</source>
        <translation>Un valor menor deja virar los colores brillantes como en película: el fuego y los atardeceres amarillean</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Exposure, contrast, and the light in each range of tones</source>
        <translation>La exposición, el contraste y la luz de cada rango de tonos</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Each stop doubles the light</source>
        <translation>Cada paso duplica la luz</translation>
    </message>
    <message>
        <source>Spreads the tones about middle grey</source>
        <translation>Separa los tonos en torno al gris medio</translation>
    </message>
    <message>
        <source>Darkens or lightens bright areas, keeping their detail</source>
        <translation>Oscurece o aclara las zonas claras, conservando su detalle</translation>
    </message>
    <message>
        <source>Darkens or lightens dark areas, keeping their detail</source>
        <translation>Oscurece o aclara las zonas oscuras, conservando su detalle</translation>
    </message>
    <message>
        <source>Whites</source>
        <translation>Blancos</translation>
    </message>
    <message>
        <source>Moves the lightest tones to or from white</source>
        <translation>Acerca al blanco los tonos más claros o los aleja de él</translation>
    </message>
    <message>
        <source>Blacks</source>
        <translation>Negros</translation>
    </message>
    <message>
        <source>Moves the darkest tones to or from black</source>
        <translation>Acerca al negro los tonos más oscuros o los aleja de él</translation>
    </message>
    <message>
        <source>is the id of a built-in stock</source>
        <translation>es el identificador de una emulsión incluida</translation>
    </message>
    <message>
        <source>the film &apos;%1&apos; is not installed; import its profile, or choose another such as %2</source>
        <translation>la película «%1» no está instalada; importe su perfil o elija otra, como %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a paper, not a camera film</source>
        <translation>«%1» es un papel, no una película de cámara</translation>
    </message>
    <message>
        <source>the paper &apos;%1&apos; is not installed; import its profile, or choose another such as %2</source>
        <translation>el papel «%1» no está instalado; importe su perfil o elija otro, como %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a camera film, not a paper</source>
        <translation>«%1» es una película de cámara, no un papel</translation>
    </message>
    <message>
        <source>over %1 MB, too large for a film profile</source>
        <translation>más de %1 MB, demasiado para un perfil de película</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>The film&apos;s own</source>
        <translation>El de la película</translation>
    </message>
    <message>
        <source>None: scan the film</source>
        <translation>Ninguno: escanear la película</translation>
    </message>
    <message>
        <source>Half frame</source>
        <translation>Medio cuadro</translation>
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
        <translation>Súper 8</translation>
    </message>
    <message>
        <source>16 mm</source>
        <translation>16 mm</translation>
    </message>
    <message>
        <source>Super 16</source>
        <translation>Súper 16</translation>
    </message>
    <message>
        <source>Super 35</source>
        <translation>Súper 35</translation>
    </message>
    <message>
        <source>65 mm</source>
        <translation>65 mm</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Película</translation>
    </message>
    <message>
        <source>The film in the camera</source>
        <translation>La película cargada en la cámara</translation>
    </message>
    <message>
        <source>Film data</source>
        <translation>Datos de la película</translation>
    </message>
    <message>
        <source>Identifies the film&apos;s data, so that a change is noticed</source>
        <translation>Identifica los datos de la película, para detectar si cambian</translation>
    </message>
    <message>
        <source>More or less light on the film. A print is timed again, and so keeps its brightness</source>
        <translation>Más o menos luz sobre la película. La copia se compensa, así que conserva su brillo</translation>
    </message>
    <message>
        <source>The frame&apos;s long edge. Grain and halation show more on a smaller one</source>
        <translation>El lado largo del fotograma. El grano y la halación se notan más en uno pequeño</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>What the film is printed on</source>
        <translation>El soporte en el que se positiva la película</translation>
    </message>
    <message>
        <source>Paper data</source>
        <translation>Datos del papel</translation>
    </message>
    <message>
        <source>Identifies the paper&apos;s data, so that a change is noticed</source>
        <translation>Identifica los datos del papel, para detectar si cambian</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Positivada</translation>
    </message>
    <message>
        <source>Whether there is a paper</source>
        <translation>Indica si hay un papel</translation>
    </message>
    <message>
        <source>Print exposure</source>
        <translation>Exposición de copia</translation>
    </message>
    <message>
        <source>More light on the paper makes a darker print</source>
        <translation>Más luz sobre el papel da una copia más oscura</translation>
    </message>
    <message>
        <source>Magenta filter</source>
        <translation>Filtro magenta</translation>
    </message>
    <message>
        <source>As in a darkroom, more makes the print greener. In CC units from neutral</source>
        <translation>Como en el cuarto oscuro, más hace la copia más verde. En unidades CC desde el neutro</translation>
    </message>
    <message>
        <source>As in a darkroom, more makes the print bluer. In CC units from neutral</source>
        <translation>Como en el cuarto oscuro, más hace la copia más azul. En unidades CC desde el neutro</translation>
    </message>
    <message>
        <source>It starts as the film&apos;s own. Judge it at 100%</source>
        <translation>Al principio es el de la película. Júzguelo al 100 %</translation>
    </message>
    <message>
        <source>The red glow around bright lights. It starts as the film&apos;s own</source>
        <translation>El halo rojo en torno a las luces intensas. Al principio es el de la película</translation>
    </message>
    <message>
        <source>Auto exposure</source>
        <translation>Exposición automática</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Suavidad</translation>
    </message>
    <message>
        <source>How much light scatters in the emulsion</source>
        <translation>Cuánto se dispersa la luz en la emulsión</translation>
    </message>
    <message>
        <source>Colour separation</source>
        <translation>Separación de color</translation>
    </message>
    <message>
        <source>Gives saturation and crisp edges, as couplers in the film hold its other layers back</source>
        <translation>Da saturación y bordes nítidos, pues los copulantes de la película frenan sus otras capas</translation>
    </message>
    <message>
        <source>Separation reach</source>
        <translation>Alcance de la separación</translation>
    </message>
    <message>
        <source>Crispness</source>
        <translation>Nitidez</translation>
    </message>
    <message>
        <source>Restores the edge contrast, or acutance, that clumping takes</source>
        <translation>Devuelve el contraste de bordes, o acutancia, que quita la aglomeración</translation>
    </message>
    <message>
        <source>Strongest colours</source>
        <translation>Colores intensos</translation>
    </message>
    <message>
        <source>How they are eased into the gamut. Keep hues works in OkLCh, and dims whites. Keep whites is the ACES method</source>
        <translation>Cómo se llevan a la gama. Conservar tonos trabaja en OkLCh y apaga los blancos. Conservar blancos es el método ACES</translation>
    </message>
    <message>
        <source>Keep whites</source>
        <translation>Conservar blancos</translation>
    </message>
    <message>
        <source>Exposes, develops, prints and scans a film, in place of the standard rendering</source>
        <translation>Expone, revela, positiva y escanea una película, en lugar del revelado estándar</translation>
    </message>
    <message>
        <source>Yellow filter</source>
        <translation>Filtro amarillo</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Grano</translation>
    </message>
    <message>
        <source>Halation</source>
        <translation>Halación</translation>
    </message>
    <message>
        <source>Exposes as a centre-weighted light meter would</source>
        <translation>Expone como lo haría una medición ponderada al centro</translation>
    </message>
    <message>
        <source>Undo tone curve</source>
        <translation>Deshacer curva tonal</translation>
    </message>
    <message>
        <source>Takes a finished photo, such as a JPEG, back towards the scene&apos;s light. Raws and floating-point files are left alone</source>
        <translation>Devuelve una foto acabada, como un JPEG, hacia la luz de la escena. No afecta a los raw ni a los archivos de coma flotante</translation>
    </message>
    <message>
        <source>Highlight boost</source>
        <translation>Realce de luces</translation>
    </message>
    <message>
        <source>Puts back light that the sensor clipped, for halation and diffusion</source>
        <translation>Repone la luz que recortó el sensor, para la halación y la difusión</translation>
    </message>
    <message>
        <source>Boost range</source>
        <translation>Rango del realce</translation>
    </message>
    <message>
        <source>Higher reaches further down from the brightest light</source>
        <translation>Un valor mayor llega más abajo desde la luz más intensa</translation>
    </message>
    <message>
        <source>Boost from</source>
        <translation>Umbral del realce</translation>
    </message>
    <message>
        <source>Tones up to this far above middle grey are not boosted</source>
        <translation>Los tonos hasta esta distancia sobre el gris medio no se realzan</translation>
    </message>
    <message>
        <source>Halation size</source>
        <translation>Tamaño del halo</translation>
    </message>
    <message>
        <source>How far the glow reaches</source>
        <translation>Hasta dónde llega el halo</translation>
    </message>
    <message>
        <source>Glimmer</source>
        <translation>Destello</translation>
    </message>
    <message>
        <source>Black mist</source>
        <translation>Niebla negra</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>As marked on such filters: 1/8, 1/4, 1/2, 1 or 2</source>
        <translation>Como se indica en estos filtros: 1/8, 1/4, 1/2, 1 o 2</translation>
    </message>
    <message>
        <source>How far the light is spread</source>
        <translation>Hasta dónde se difunde la luz</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Calidez</translation>
    </message>
    <message>
        <source>Warmer or cooler light, on top of the white balance</source>
        <translation>Luz más cálida o más fría, además del balance de blancos</translation>
    </message>
    <message>
        <source>From blue to amber</source>
        <translation>Del azul al ámbar</translation>
    </message>
    <message>
        <source>From green to magenta</source>
        <translation>Del verde al magenta</translation>
    </message>
    <message>
        <source>Higher spreads red light further than blue</source>
        <translation>Un valor mayor difunde la luz roja más lejos que la azul</translation>
    </message>
    <message>
        <source>Development</source>
        <translation>Revelado</translation>
    </message>
    <message>
        <source>Pushes or pulls the film&apos;s development</source>
        <translation>Fuerza o acorta el revelado de la película</translation>
    </message>
    <message>
        <source>How far that reaches. Wider gives local contrast</source>
        <translation>Hasta dónde llega ese efecto. Más alcance da contraste local</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>Tamaño de partícula</translation>
    </message>
    <message>
        <source>Larger particles are fewer, and so grainier</source>
        <translation>Las partículas grandes son más escasas y dan más grano</translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation>Aglomeración</translation>
    </message>
    <message>
        <source>Softens grain into clumps, and the picture with it</source>
        <translation>Suaviza el grano en grumos, y con él la imagen</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Each number is another piece of the same film</source>
        <translation>Cada número es otro trozo de la misma película</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A noun: the picture on photographic paper</extracomment>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Paper contrast</source>
        <translation>Contraste del papel</translation>
    </message>
    <message>
        <source>A harder or softer grade of the paper</source>
        <translation>Un grado de papel más duro o más suave</translation>
    </message>
    <message>
        <source>Preflash</source>
        <translation>Prevelado</translation>
    </message>
    <message>
        <source>A little even light on the paper, which brings tone into highlights</source>
        <translation>Un poco de luz uniforme sobre el papel, que da tono a las altas luces</translation>
    </message>
    <message>
        <source>Enlarger filter</source>
        <translation>Filtro de copia</translation>
    </message>
    <message>
        <source>A diffusion filter under the enlarger, which spreads shadows</source>
        <translation>Un filtro difusor bajo la ampliadora, que extiende las sombras</translation>
    </message>
    <message>
        <source>Scan</source>
        <extracomment>A noun: the scan of the print or film</extracomment>
        <translation>Escaneo</translation>
    </message>
    <message>
        <source>Black point</source>
        <translation>Punto negro</translation>
    </message>
    <message>
        <source>Scans the deepest black of a print or slide as black</source>
        <translation>Escanea como negro el negro más profundo de una copia o diapositiva</translation>
    </message>
    <message>
        <source>White point</source>
        <translation>Punto blanco</translation>
    </message>
    <message>
        <source>Scans the clearest white of a print or slide as white</source>
        <translation>Escanea como blanco el blanco más limpio de una copia o diapositiva</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Reflejos</translation>
    </message>
    <message>
        <source>Stray light from the surface, which lifts the blacks</source>
        <translation>Luz parásita de la superficie, que aclara los negros</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>The colours to stay within, on screen and in every export</source>
        <translation>Los colores de los que no salir, en pantalla y en cada exportación</translation>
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
        <translation>Desenfoque de escáner</translation>
    </message>
    <message>
        <source>The softness of the scanner&apos;s lens</source>
        <translation>La suavidad de la óptica del escáner</translation>
    </message>
    <message>
        <source>Scanner sharpening</source>
        <translation>Enfoque de escáner</translation>
    </message>
    <message>
        <source>A fine unsharp mask on the scan</source>
        <translation>Una máscara de enfoque fina sobre el escaneo</translation>
    </message>
    <message>
        <source>Lens filter</source>
        <translation>Filtro de objetivo</translation>
    </message>
    <message>
        <source>A diffusion filter on the lens, which spreads highlights</source>
        <translation>Un filtro difusor en el objetivo, que extiende las altas luces</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Difusión</translation>
    </message>
    <message>
        <source>must be a name of letters, digits and underscores, other than auto and none</source>
        <translation>debe ser un nombre de letras, cifras y guiones bajos, distinto de auto y none</translation>
    </message>
    <message>
        <source>gives a layer no sensitivity, or far too much</source>
        <translation>da a una capa una sensibilidad nula o excesiva</translation>
    </message>
    <message>
        <source>must have widths above 0</source>
        <translation>debe tener anchuras mayores que 0</translation>
    </message>
    <message>
        <source>leaves a layer no sensitivity</source>
        <translation>deja una capa sin sensibilidad</translation>
    </message>
    <message>
        <source>with channel_density, lets no light through</source>
        <translation>junto con channel_density no deja pasar la luz</translation>
    </message>
    <message>
        <source>must rise in equal steps</source>
        <translation>debe crecer en pasos iguales</translation>
    </message>
    <message>
        <source>must rise for a negative and fall for a positive</source>
        <translation>debe crecer en un negativo y decrecer en un positivo</translation>
    </message>
    <message>
        <source>the data of &apos;%1&apos; has changed since this edit was made; choose it again to accept that</source>
        <translation>los datos de «%1» han cambiado desde que se hizo esta edición; repita la elección para aceptarlo</translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <translation>Píxeles calientes</translation>
    </message>
    <message>
        <source>Replaces single pixels of a raw that are far brighter than all around them</source>
        <translation>Sustituye los píxeles sueltos de un raw que son mucho más claros que los de alrededor</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Higher finds fainter ones, and may take the smallest stars too</source>
        <translation>Un valor mayor detecta los más tenues, y puede borrar también las estrellas más pequeñas</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>The camera or colour profile, and the look that a raw starts from</source>
        <translation>El perfil de cámara o de color, y el aspecto del que parte un raw</translation>
    </message>
    <message>
        <source>Replaces the file&apos;s own: a DCP camera profile for a raw, and an ICC profile for any other picture</source>
        <translation>Sustituye al del archivo: un perfil de cámara DCP para un raw y un perfil ICC para cualquier otra imagen</translation>
    </message>
    <message>
        <source>Colour profiles (*.dcp *.icc *.icm)</source>
        <translation>Perfiles de color (*.dcp *.icc *.icm)</translation>
    </message>
    <message>
        <source>Base exposure</source>
        <translation>Exposición base</translation>
    </message>
    <message>
        <source>The brightness that Exposure starts from. It makes up for the room that a camera leaves for highlights</source>
        <translation>El brillo del que parte Exposición. Compensa el margen que una cámara deja para las altas luces</translation>
    </message>
    <message>
        <source>Blown highlights</source>
        <translation>Luces quemadas</translation>
    </message>
    <message>
        <source>Uses the whole of a DNG&apos;s camera profile, and not only its basic colours</source>
        <translation>Usa todo el perfil de cámara de un DNG, y no solo sus colores básicos</translation>
    </message>
    <message>
        <source>Brightens parts of the picture as the phone did</source>
        <translation>Aclara partes de la imagen como hizo el teléfono</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>A raw&apos;s tones and colours: Calotype&apos;s, those of the camera&apos;s own JPEG, or the camera profile&apos;s</source>
        <translation>Los tonos y colores de un raw: los de Calotype, los del JPEG de la cámara o los del perfil de cámara</translation>
    </message>
    <message>
        <source>Brightens what a raw has wholly clipped, so that it stays white when exposure is lowered</source>
        <translation>Aclara lo que el raw ha recortado del todo, para que siga blanco al bajar la exposición</translation>
    </message>
    <message>
        <source>Embedded profile</source>
        <translation>Perfil incrustado</translation>
    </message>
    <message>
        <source>Phone&apos;s tone mapping</source>
        <translation>Mapeo tonal del teléfono</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>El del archivo</translation>
    </message>
    <message>
        <source>a raw takes a DCP camera profile, and &apos;%1&apos; is none</source>
        <translation>un raw necesita un perfil de cámara DCP, y «%1» no lo es</translation>
    </message>
    <message>
        <source>a DCP camera profile is only for raws</source>
        <translation>un perfil de cámara DCP es solo para archivos raw</translation>
    </message>
    <message>
        <source>this raw has no preview that the camera&apos;s look can be taken from</source>
        <translation>este raw no tiene una vista previa de la que tomar el aspecto de la cámara</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Corrects distortion, colour fringes and dark corners</source>
        <translation>Corrige la distorsión, las franjas de color y las esquinas oscuras</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Distorsión</translation>
    </message>
    <message>
        <source>Straightens lines by the lens&apos;s profile</source>
        <translation>Endereza las líneas según el perfil del objetivo</translation>
    </message>
    <message>
        <source>Vignetting</source>
        <translation>Viñeteado</translation>
    </message>
    <message>
        <source>Brightens the corners by the lens&apos;s profile</source>
        <translation>Aclara las esquinas según el perfil del objetivo</translation>
    </message>
    <message>
        <source>Manual</source>
        <extracomment>Corrections that are set by hand</extracomment>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Straightens lines that bulge outward; below zero, inward</source>
        <translation>Endereza las líneas curvadas hacia fuera; por debajo de cero, hacia dentro</translation>
    </message>
    <message>
        <source>Red and cyan fringes</source>
        <translation>Franjas rojo/cian</translation>
    </message>
    <message>
        <source>Shrinks the red picture</source>
        <translation>Encoge la imagen roja</translation>
    </message>
    <message>
        <source>Blue and yellow fringes</source>
        <translation>Franjas azul/amarillo</translation>
    </message>
    <message>
        <source>Shrinks the blue picture</source>
        <translation>Encoge la imagen azul</translation>
    </message>
    <message>
        <source>Brightens the corners of the uncropped picture</source>
        <translation>Aclara las esquinas de la imagen sin recortar</translation>
    </message>
    <message>
        <source>Takes those that are stored in the raw, if any, in place of the lens&apos;s profile</source>
        <translation>Usa las guardadas en el raw, si las hay, en lugar del perfil del objetivo</translation>
    </message>
    <message>
        <source>The higher, the more that brightening keeps to the corners</source>
        <translation>Cuanto mayor, más se limita ese aclarado a las esquinas</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Claridad</translation>
    </message>
    <message>
        <source>More or less local contrast, away from strong edges</source>
        <translation>Más o menos contraste local, lejos de los bordes marcados</translation>
    </message>
    <message>
        <source>The contrast of shapes such as clouds, folds and faces</source>
        <translation>El contraste de formas como nubes, pliegues y rostros</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>The contrast of small detail such as bark, cloth and skin</source>
        <translation>El contraste de detalles finos como corteza, tela y piel</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <translation>Borrar neblina</translation>
    </message>
    <message>
        <source>Clears the veil of haze, mist or glare</source>
        <translation>Despeja el velo de la calima, la niebla o los reflejos</translation>
    </message>
    <message>
        <source>How much haze is taken away. Below 0, adds some</source>
        <translation>Cuánta neblina se quita. Por debajo de 0, se añade</translation>
    </message>
    <message>
        <source>a number from %1 to %2 is expected</source>
        <translation>se espera un número entre %1 y %2</translation>
    </message>
    <message>
        <source>it is not JSON: %1 at character %2</source>
        <translation>no es JSON: %1 en el carácter %2</translation>
    </message>
    <message>
        <source>an object, in braces, is expected</source>
        <translation>se espera un objeto, entre llaves</translation>
    </message>
    <message>
        <source>true or false is expected</source>
        <translation>se espera true o false</translation>
    </message>
    <message>
        <source>a list of one or more points is expected</source>
        <translation>se espera una lista de uno o más puntos</translation>
    </message>
    <message>
        <source>one of %1 is expected</source>
        <translation>se espera uno de estos valores: %1</translation>
    </message>
    <message>
        <source>Mask and blending</source>
        <translation>Máscara y fusión</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Where it takes effect: gradients, brush strokes, and ranges of tone and colour</source>
        <translation>Dónde actúa: degradados, pinceladas y rangos de tono y de color</translation>
    </message>
    <message>
        <source>How much of the effect shows</source>
        <translation>Cuánto se ve el efecto</translation>
    </message>
    <message>
        <source>How the result combines with the picture before it</source>
        <translation>Cómo se combina el resultado con la imagen previa</translation>
    </message>
    <message>
        <source>%1 is not a number such as 0.25</source>
        <translation>%1 no es un número como 0.25</translation>
    </message>
    <message>
        <source>%1 is too large</source>
        <translation>%1 es demasiado grande</translation>
    </message>
    <message>
        <source>the count of numbers is %1 instead of %2</source>
        <translation>la cantidad de números es %1 en lugar de %2</translation>
    </message>
    <message>
        <source>the size %1 is not a whole number from 2 to %2</source>
        <translation>el tamaño %1 no es un número entero entre 2 y %2</translation>
    </message>
    <message>
        <source>the size is given twice</source>
        <translation>el tamaño se indica dos veces</translation>
    </message>
    <message>
        <source>the file ends with no LUT_1D_SIZE or LUT_3D_SIZE</source>
        <translation>el archivo termina sin LUT_1D_SIZE ni LUT_3D_SIZE</translation>
    </message>
    <message>
        <source>%1 is not a keyword of a .cube file</source>
        <translation>%1 no es una palabra clave de un archivo .cube</translation>
    </message>
    <message>
        <source>there is no LUT_1D_SIZE or LUT_3D_SIZE before the entries</source>
        <translation>no hay LUT_1D_SIZE ni LUT_3D_SIZE antes de las entradas</translation>
    </message>
    <message>
        <source>the input range above this line does not rise from its first number to its last</source>
        <translation>el intervalo de entrada anterior a esta línea no crece de su primer número al último</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>a LUT may be at most %1 MB</source>
        <translation>una LUT puede tener como máximo %1 MB</translation>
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
        <translation>Un estilo de un archivo .cube</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>A 1-D or 3-D look-up table</source>
        <translation>Una tabla de consulta 1D o 3D</translation>
    </message>
    <message>
        <source>Look-up tables (*.cube *.CUBE)</source>
        <translation>Tablas de consulta (*.cube *.CUBE)</translation>
    </message>
    <message>
        <source>How much of the look shows</source>
        <translation>Cuánto se ve el estilo</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Creada para</translation>
    </message>
    <message>
        <source>The colour space that the table takes and gives</source>
        <translation>El espacio de color de entrada y de salida de la tabla</translation>
    </message>
    <message>
        <source>The LUT cannot be read: %1</source>
        <translation>No se puede leer la LUT: %1</translation>
    </message>
    <message>
        <source>The work-groups of %1 are too small for this patch radius</source>
        <translation>Los grupos de trabajo de %1 son demasiado pequeños para este radio de parche</translation>
    </message>
    <message>
        <source>How unlike two patches may be and still be mixed</source>
        <translation>Cuánto pueden diferir dos parches y aun así mezclarse</translation>
    </message>
    <message>
        <source>How much of the noise in lightness is removed</source>
        <translation>Cuánto ruido de luminancia se elimina</translation>
    </message>
    <message>
        <source>Smooth noise reduction</source>
        <translation>Reducción de ruido lisa</translation>
    </message>
    <message>
        <source>Non-local means: averages pixels whose surroundings look alike. Judge it at 100%</source>
        <translation>Medias no locales: promedia píxeles de entorno parecido. Júzguelo al 100 %</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>Luminancia</translation>
    </message>
    <message>
        <source>How much of the noise in colour is removed</source>
        <translation>Cuánto ruido de color se elimina</translation>
    </message>
    <message>
        <source>Patch radius</source>
        <translation>Radio del parche</translation>
    </message>
    <message>
        <source>The size of the surroundings that are compared</source>
        <translation>El tamaño de los entornos que se comparan</translation>
    </message>
    <message>
        <source>Search radius</source>
        <translation>Radio de búsqueda</translation>
    </message>
    <message>
        <source>How far to look. Twice as far takes four times as long</source>
        <translation>Hasta dónde buscar. El doble de lejos tarda cuatro veces más</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <translation>Reducción de ruido</translation>
    </message>
    <message>
        <source>Measures the photo&apos;s noise and removes it. Judge it at 100%</source>
        <translation>Mide el ruido de la foto y lo elimina. Evalúelo al 100&#xa0;%</translation>
    </message>
    <message>
        <source>How much of the grain to keep. A little keeps skin and stone natural</source>
        <translation>Cuánto grano se conserva. Un poco mantiene naturales la piel y la piedra</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Automatic is a neural network for raws, and Classic for other photos. Classic is local regression, and Smooth is non-local means</source>
        <translation>Automático es una red neuronal para los raw, y Clásico para otras fotos. Clásico es regresión local, y Liso, medias no locales</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Classic noise reduction</source>
        <translation>Reducción de ruido clásica</translation>
    </message>
    <message>
        <source>Local regression, which Noise reduction uses for finished pictures, with all its settings</source>
        <translation>Regresión local, que Reducción de ruido usa en imágenes acabadas, con todos sus ajustes</translation>
    </message>
    <message>
        <source>Halfway, it goes by the noise that it measured. Higher smooths more</source>
        <translation>A la mitad se guía por el ruido medido. Más alto suaviza más</translation>
    </message>
    <message>
        <source>How much of the grain is removed. Leaving a little keeps skin and stone natural</source>
        <translation>Cuánto grano se elimina. Dejar un poco mantiene naturales la piel y la piedra</translation>
    </message>
    <message>
        <source>How much of the colour noise is removed</source>
        <translation>Cuánto ruido de color se elimina</translation>
    </message>
    <message>
        <source>How far it looks for similar pixels. Larger is smoother and slower</source>
        <translation>Hasta dónde busca píxeles parecidos. Un valor mayor es más suave y más lento</translation>
    </message>
    <message>
        <source>Detail threshold</source>
        <translation>Umbral de detalle</translation>
    </message>
    <message>
        <source>Texture fainter than this, as a share of the noise, is not followed</source>
        <translation>La textura más tenue que este valor, respecto al ruido, no se tiene en cuenta</translation>
    </message>
    <message>
        <source>Sharpening</source>
        <translation>Enfoque</translation>
    </message>
    <message>
        <source>Crisper edges and fine detail. Judge it at 100%</source>
        <translation>Bordes y detalles más nítidos. Evalúelo al 100&#xa0;%</translation>
    </message>
    <message>
        <source>How much fine detail is added</source>
        <translation>Cuánto detalle fino se añade</translation>
    </message>
    <message>
        <source>The size of the detail to bring out</source>
        <translation>El tamaño del detalle que se realza</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Spares differences smaller than this, such as noise</source>
        <translation>Ignora las diferencias menores que este valor, como el ruido</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Fills, heals or clones away objects, spots and dust</source>
        <translation>Quita objetos, manchas y polvo rellenando, corrigiendo o clonando</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Trazos</translation>
    </message>
    <message>
        <source>What to fill, heal or clone away</source>
        <translation>Lo que se rellena, corrige o clona</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Manchas</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Quitar: %1</translation>
    </message>
    <message>
        <source>The circles to cover, and where each is copied from</source>
        <translation>Los círculos que se cubren, y de dónde se copia cada uno</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>Mapeo tonal</translation>
    </message>
    <message>
        <source>Compresses a scene of very high contrast, in place of the standard rendering</source>
        <translation>Comprime una escena de contraste muy alto, en lugar del revelado estándar</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Soft is Reinhard&apos;s curve, and Contrasty a filmic one. Adaptive is Drago&apos;s, which goes by the brightest part</source>
        <translation>Suave es la curva de Reinhard, y Contrastado, una fílmica. Adaptativo es la de Drago, que se guía por la parte más clara</translation>
    </message>
    <message>
        <source>Contrasty</source>
        <translation>Contrastado</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Lower opens the shadows, higher gives more contrast</source>
        <translation>Un valor menor abre las sombras; uno mayor da más contraste</translation>
    </message>
    <message>
        <source>Brightest</source>
        <translation>Brillo máximo</translation>
    </message>
    <message>
        <source>The lightness that the brightest part is given</source>
        <translation>La luminosidad que se da a la parte más brillante</translation>
    </message>
    <message>
        <source>Natural fades highlights to white. Unchanged keeps Lab&apos;s a and b as they were</source>
        <translation>Natural funde las altas luces a blanco. Sin cambios conserva a y b de Lab</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Puts back the local contrast that the curve takes away</source>
        <translation>Repone el contraste local que quita la curva</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natural</translation>
    </message>
    <message>
        <source>White balance</source>
        <translation>Balance de blancos</translation>
    </message>
    <message>
        <source>The light to make neutral. It starts as the camera set it</source>
        <translation>La luz que se neutraliza. Parte del ajuste de la cámara</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Sets the temperature and the tint for a kind of light</source>
        <translation>Ajusta la temperatura y el matiz para un tipo de luz</translation>
    </message>
    <message>
        <source>As shot</source>
        <translation>Como se tomó</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>a white balance that is estimated from the picture</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz de día</translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation>Nublado</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Tungsten</source>
        <translation>Tungsteno</translation>
    </message>
    <message>
        <source>Fluorescent</source>
        <translation>Fluorescente</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Higher makes the picture warmer</source>
        <translation>Un valor mayor da una imagen más cálida</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Matiz</translation>
    </message>
    <message>
        <source>Higher makes the picture more magenta, lower greener</source>
        <translation>Un valor mayor da una imagen más magenta; uno menor, más verde</translation>
    </message>
    <message>
        <source>For a light beyond temperature and tint, as under water or in infrared</source>
        <translation>Para una luz fuera del alcance de temperatura y matiz, como bajo el agua o en infrarrojo</translation>
    </message>
    <message>
        <source>Extreme light</source>
        <translation>Luz extrema</translation>
    </message>
    <message>
        <source>A glossy colour paper with purer dyes and deeper blacks</source>
        <translation>Un papel de color brillante, con tintes más puros y negros más profundos</translation>
    </message>
    <message>
        <source>Release print film, as projected by a xenon lamp</source>
        <translation>Película de copia para cines, proyectada con lámpara de xenón</translation>
    </message>
    <message>
        <source>Airy and restrained, with minty greens</source>
        <translation>Etérea y contenida, con verdes menta</translation>
    </message>
    <message>
        <source>Light and airy, with minty greens, cool shadows and pale skin</source>
        <translation>Clara y ligera, con verdes menta, sombras frías y piel pálida</translation>
    </message>
    <message>
        <source>Gritty reportage: coarse grain and hard blacks</source>
        <translation>Reportaje crudo: grano grueso y negros duros</translation>
    </message>
    <message>
        <source>Smooth panchromatic greys with very fine grain</source>
        <translation>Grises pancromáticos suaves, con grano muy fino</translation>
    </message>
    <message>
        <source>A colour paper of moderate contrast</source>
        <translation>Un papel de color de contraste moderado</translation>
    </message>
    <message>
        <source>Clean, faithful colour with a slide&apos;s deep shadows</source>
        <translation>Color limpio y fiel, con las sombras profundas de una diapositiva</translation>
    </message>
    <message>
        <source>A black-and-white paper of normal grade</source>
        <translation>Un papel de blanco y negro de grado normal</translation>
    </message>
    <message>
        <source>Gentle contrast, wide latitude and even skin</source>
        <translation>Contraste suave, amplia latitud y piel uniforme</translation>
    </message>
    <message>
        <source>A motion-picture negative with long, soft highlights</source>
        <translation>Un negativo de cine con altas luces amplias y suaves</translation>
    </message>
    <message>
        <source>A motion-picture negative with teal shadows and long, soft highlights</source>
        <translation>Un negativo de cine con sombras verde azuladas y altas luces amplias y suaves</translation>
    </message>
    <message>
        <source>The cine negative without its anti-halation backing: lights glow red</source>
        <translation>El negativo de cine sin su capa antihalo: las luces tienen un halo rojo</translation>
    </message>
    <message>
        <source>Saturated, crisp and nearly free of grain</source>
        <translation>Saturada, nítida y casi sin grano</translation>
    </message>
    <message>
        <source>Rich skies, greens and reds, natural skin and very fine grain</source>
        <translation>Cielos, verdes y rojos intensos, piel natural y grano muy fino</translation>
    </message>
    <message>
        <source>Intense greens and blues, high contrast, for landscapes</source>
        <translation>Verdes y azules intensos y contraste alto, para paisajes</translation>
    </message>
    <message>
        <source>Golden highlights, lively reds and yellows, a little glow</source>
        <translation>Luces doradas, rojos y amarillos vivos y un ligero halo</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>On the photo</source>
        <translation>En la foto</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Rueda o pellizco</translation>
    </message>
    <message>
        <source>Switch between fit and 100%</source>
        <translation>Alternar entre ajustar y 100&#xa0;%</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar la vista</translation>
    </message>
    <message>
        <source>Leave a tool</source>
        <translation>Salir de una herramienta</translation>
    </message>
    <message>
        <source>Masks and spots</source>
        <translation>Máscaras y manchas</translation>
    </message>
    <message>
        <source>Smaller, larger</source>
        <translation>Reducir, agrandar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Mayús+arrastrar</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+arrastrar</translation>
    </message>
    <message>
        <source>Show the mask</source>
        <translation>Mostrar la máscara</translation>
    </message>
    <message>
        <source>Remove a part or a spot</source>
        <translation>Quitar una parte o un retoque</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Deslizadores</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Mover un paso</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+rueda</translation>
    </message>
    <message>
        <source>Move finely</source>
        <translation>Ajuste fino</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Mantener Mayús</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>Escribir un valor</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Choose a point</source>
        <translation>Elegir un punto</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>Mover el punto</translation>
    </message>
    <message>
        <source>Add or remove a point</source>
        <translation>Añadir o quitar un punto</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier lugar</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>Control siguiente o anterior</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Pulsar un botón</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the history is over the limit of %1 million characters</source>
        <translation>el historial supera el límite de %1 millones de caracteres</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Pasted settings</source>
        <translation>Ajustes pegados</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Girada</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Volteada</translation>
    </message>
    <message>
        <source>Auto light</source>
        <translation>Luz automática</translation>
    </message>
    <message>
        <source>Matched exposure</source>
        <translation>Exposición igualada</translation>
    </message>
    <message>
        <source>Kept in step</source>
        <translation>Sincronizado</translation>
    </message>
    <message>
        <source>Camera&apos;s default: %1</source>
        <translation>Predeterminado de la cámara: %1</translation>
    </message>
    <message>
        <source>Mask %1: duplicated</source>
        <translation>Máscara %1: duplicada</translation>
    </message>
    <message>
        <source>No preset</source>
        <translation>Sin preajuste</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Preajuste: %1</translation>
    </message>
    <message>
        <source>%1: the edit in this file changes nothing</source>
        <translation>%1: la edición de este archivo no cambia nada</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>In the grid</source>
        <translation>En la cuadrícula</translation>
    </message>
    <message>
        <source>Edit the photo</source>
        <translation>Editar la foto</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>Seleccionar varias</translation>
    </message>
    <message>
        <source>Shift+click, Ctrl+click</source>
        <translation>Mayús+clic, Ctrl+clic</translation>
    </message>
    <message>
        <source>Drag, or Shift+arrows</source>
        <translation>Arrastrar o Mayús+flechas</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Apply, or add on top</source>
        <translation>Aplicar o acumular</translation>
    </message>
    <message>
        <source>Rename, delete</source>
        <translation>Renombrar, eliminar</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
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
        <translation>Captura</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Distancia focal</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>On full frame</source>
        <translation>Equiv. 35 mm</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Obturación</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>Compensación</translation>
    </message>
    <message>
        <source>%1 EV</source>
        <translation>%1 EV</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Tamaño de archivo</translation>
    </message>
    <message>
        <source>a screen needs an RGB profile</source>
        <translation>una pantalla necesita un perfil RGB</translation>
    </message>
    <message>
        <source>Vivid</source>
        <translation>Vivo</translation>
    </message>
    <message>
        <source>More contrast and colour, with skin left natural</source>
        <translation>Más contraste y color, con la piel natural</translation>
    </message>
    <message>
        <source>Light, even skin and quiet greens</source>
        <translation>Piel clara y uniforme, y verdes discretos</translation>
    </message>
    <message>
        <source>Deep skies, fresh foliage and crisp detail</source>
        <translation>Cielos profundos, follaje fresco y detalle nítido</translation>
    </message>
    <message>
        <source>Golden hour</source>
        <translation>Hora dorada</translation>
    </message>
    <message>
        <source>The warm light of a low sun</source>
        <translation>La luz cálida del sol bajo</translation>
    </message>
    <message>
        <source>Teal and orange</source>
        <translation>Turquesa y naranja</translation>
    </message>
    <message>
        <source>Warm subjects against cool shadows</source>
        <translation>Sujetos cálidos sobre sombras frías</translation>
    </message>
    <message>
        <source>Matte</source>
        <translation>Mate</translation>
    </message>
    <message>
        <source>Soft blacks and muted colours</source>
        <translation>Negros suaves y colores apagados</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>A full range of greys, as through a yellow filter</source>
        <translation>Toda la gama de grises, como con un filtro amarillo</translation>
    </message>
    <message>
        <source>Dramatic</source>
        <translation>Dramático</translation>
    </message>
    <message>
        <source>Dark skies and hard contrast</source>
        <translation>Cielos oscuros y contraste duro</translation>
    </message>
    <message>
        <source>Sepia</source>
        <translation>Sepia</translation>
    </message>
    <message>
        <source>An old, brown-toned print</source>
        <translation>Una copia antigua, virada a marrón</translation>
    </message>
    <message>
        <source>Portrait negative</source>
        <translation>Negativo de retrato</translation>
    </message>
    <message>
        <source>Gentle contrast, even skin and fine grain</source>
        <translation>Contraste suave, piel uniforme y grano fino</translation>
    </message>
    <message>
        <source>Summer print</source>
        <translation>Copia de verano</translation>
    </message>
    <message>
        <source>A warm, lively holiday print</source>
        <translation>Una foto de vacaciones, cálida y alegre</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>Pastel</translation>
    </message>
    <message>
        <source>An overexposed negative, printed light and airy</source>
        <translation>Un negativo sobreexpuesto, en una copia clara y etérea</translation>
    </message>
    <message>
        <source>Intense colour and deep shadows</source>
        <translation>Color intenso y sombras profundas</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Cine</translation>
    </message>
    <message>
        <source>Motion-picture film, with a glow around lights</source>
        <translation>Película de cine, con un halo en torno a las luces</translation>
    </message>
    <message>
        <source>Reportage</source>
        <translation>Reportaje</translation>
    </message>
    <message>
        <source>Fast black-and-white film with coarse grain</source>
        <translation>Película rápida en blanco y negro, de grano grueso</translation>
    </message>
    <message>
        <source>Report a failure</source>
        <translation>Notificar un error</translation>
    </message>
    <message>
        <source>Skip the photo</source>
        <translation>Omitir la foto</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Añadir un número</translation>
    </message>
    <message>
        <source>Overwrite, but never an original</source>
        <translation>Sobrescribir, pero nunca un original</translation>
    </message>
    <message>
        <source>%1: there is no folder %2</source>
        <translation>%1: la carpeta %2 no existe</translation>
    </message>
    <message>
        <source>%1: a link leads out of the folder</source>
        <translation>%1: un enlace lleva fuera de la carpeta</translation>
    </message>
    <message>
        <source>%1: the file exists and may be an original, which is never overwritten</source>
        <translation>%1: el archivo existe y puede ser un original, que nunca se sobrescribe</translation>
    </message>
    <message>
        <source>%1: this is a link, which is never overwritten</source>
        <translation>%1: es un enlace, que nunca se sobrescribe</translation>
    </message>
    <message>
        <source>%1: the file exists; --overwrite replaces it</source>
        <translation>%1: el archivo existe; --overwrite lo reemplaza</translation>
    </message>
    <message>
        <source>two of the settings would write the same files; give them different folders or names</source>
        <translation>dos de los ajustes escribirían los mismos archivos; deles carpetas o nombres distintos</translation>
    </message>
    <message>
        <source>%1: cannot make the folder: %2</source>
        <translation>%1: no se puede crear la carpeta: %2</translation>
    </message>
    <message>
        <source>%1 has no depth &apos;%2&apos;, only %3</source>
        <translation>%1 no admite la profundidad «%2», solo %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour such as black or #f4f0e8</source>
        <translation>«%1» no es un color como black o #f4f0e8</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (línea %2)</translation>
    </message>
    <message>
        <source>%1 has no quality that could be lowered</source>
        <translation>%1 no tiene una calidad que se pueda bajar</translation>
    </message>
    <message>
        <source>a watermark is either a picture or a text</source>
        <translation>una marca de agua es una imagen o un texto</translation>
    </message>
    <message>
        <source>the border leaves no room for the picture</source>
        <translation>el borde no deja sitio para la imagen</translation>
    </message>
    <message>
        <source>The photo&apos;s file name</source>
        <translation>El nombre de archivo de la foto</translation>
    </message>
    <message>
        <source>The name of its folder</source>
        <translation>El nombre de su carpeta</translation>
    </message>
    <message>
        <source>The number of the virtual copy</source>
        <translation>El número de la copia virtual</translation>
    </message>
    <message>
        <source>A running number</source>
        <translation>Un número correlativo</translation>
    </message>
    <message>
        <source>The date it was taken</source>
        <translation>La fecha de captura</translation>
    </message>
    <message>
        <source>The time it was taken</source>
        <translation>La hora de captura</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Colour label</source>
        <translation>Etiqueta de color</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>A name cannot lead out of the folder</source>
        <translation>Un nombre no puede llevar fuera de la carpeta</translation>
    </message>
    <message>
        <source>The name is empty</source>
        <translation>El nombre está vacío</translation>
    </message>
    <message>
        <source>A brace is not closed, or not opened</source>
        <translation>Hay una llave sin cerrar o sin abrir</translation>
    </message>
    <message>
        <source>%1 is unknown; the nearest are %2</source>
        <translation>no se reconoce %1; los más parecidos son %2</translation>
    </message>
    <message numerus="yes">
        <source>%n exported</source>
        <translation>
            <numerusform>%n exportada</numerusform>
            <numerusform>%n exportadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation>
            <numerusform>%n omitida</numerusform>
            <numerusform>%n omitidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n con error</numerusform>
            <numerusform>%n con error</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <translation>
            <numerusform>%n cancelada</numerusform>
            <numerusform>%n canceladas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2, %3 s left</source>
        <translation>%1 de %2, quedan %3 s</translation>
    </message>
    <message>
        <source>%1 of %2, %3 min left</source>
        <translation>%1 de %2, quedan %3 min</translation>
    </message>
    <message>
        <source>%1 of %2, %3 h %4 min left</source>
        <translation>%1 de %2, quedan %3 h %4 min</translation>
    </message>
    <message>
        <source>Full-size JPEG</source>
        <translation>JPEG a tamaño completo</translation>
    </message>
    <message>
        <source>JPEG for the web</source>
        <translation>JPEG para la web</translation>
    </message>
    <message>
        <source>TIFF for print</source>
        <translation>TIFF para imprimir</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor saved settings; the nearest are %2</source>
        <translation>«%1» no es un archivo ni unos ajustes guardados; los más parecidos son %2</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; may be a comment or a part of the value; put a comment on a line of its own, or the value in quotes</source>
        <translation>%1: «%2» puede ser un comentario o parte del valor; ponga el comentario en su propia línea o el valor entre comillas</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save the file as that</source>
        <translation>el texto no está en UTF-8; guarde el archivo así</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither [General] nor of the form key=value</source>
        <translation>«%1» no es [General] ni tiene la forma clave=valor</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; the nearest are %2</source>
        <translation>clave desconocida «%1»; las más parecidas son %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has been set on line %2 already</source>
        <translation>«%1» ya se ha definido en la línea %2</translation>
    </message>
    <message>
        <source>there are no export settings in it</source>
        <translation>no contiene ajustes de exportación</translation>
    </message>
    <message>
        <source>%1: a line break cannot be saved</source>
        <translation>%1: no se puede guardar un salto de línea</translation>
    </message>
    <message>
        <source>No colour is pushed outside this. Choose the space that you export to</source>
        <translation>Ningún color se lleva fuera de este espacio. Elija aquel al que exporta</translation>
    </message>
    <message>
        <source>unknown lens &apos;%1&apos;; the nearest are %2</source>
        <translation>objetivo «%1» desconocido; los más parecidos son %2</translation>
    </message>
    <message>
        <source>Lens corrections</source>
        <translation>Correcciones de lente</translation>
    </message>
    <message>
        <source>Removes colour fringes by the lens&apos;s profile</source>
        <translation>Quita las franjas de color según el perfil del objetivo</translation>
    </message>
    <message>
        <source>Vignetting midpoint</source>
        <translation>Punto medio del viñeteado</translation>
    </message>
    <message>
        <source>The photo&apos;s own, or any in lensfun&apos;s database. A part of a name lists them</source>
        <translation>El de la foto o cualquiera de la base de datos de Lensfun. Escriba parte de un nombre para verlos</translation>
    </message>
    <message>
        <source>From the photo</source>
        <translation>El de la foto</translation>
    </message>
    <message>
        <source>Use the camera&apos;s corrections</source>
        <translation>Usar las correcciones de la cámara</translation>
    </message>
    <message>
        <source>What a zoom was set to. 0 takes it from the photo</source>
        <translation>La posición del zoom. Con 0 se toma de la foto</translation>
    </message>
    <message>
        <source>The f-number, for vignetting. 0 takes it from the photo</source>
        <translation>El número f, para el viñeteado. Con 0 se toma de la foto</translation>
    </message>
    <message>
        <source>There is no profile for the lens &apos;%1&apos; on this computer</source>
        <translation>No hay ningún perfil para el objetivo «%1» en este equipo</translation>
    </message>
    <message>
        <source>only files whose names are in UTF-8 can be opened</source>
        <translation>solo se pueden abrir archivos cuyo nombre esté en UTF-8</translation>
    </message>
    <message>
        <source>The OpenCL driver %1 crashed or hung as it started, and is not used. &apos;calotype-cli devices&apos; tries it again.</source>
        <translation>El controlador OpenCL %1 falló o se bloqueó al iniciarse y no se usa. &apos;calotype-cli devices&apos; lo prueba de nuevo.</translation>
    </message>
    <message>
        <source>The OpenCL device is out of memory or has stopped working</source>
        <translation>El dispositivo OpenCL se ha quedado sin memoria o ha dejado de funcionar</translation>
    </message>
    <message>
        <source>The preferred device, %1, was not found. The best available one is used.</source>
        <translation>No se encontró el dispositivo preferido, %1. Se usa el mejor disponible.</translation>
    </message>
    <message>
        <source>%1 (with PoCL installed, the processor would take over)</source>
        <translation>%1 (con PoCL instalado, el procesador tomaría el relevo)</translation>
    </message>
    <message>
        <source>%1 has failed, so the processor is used instead, which is slower: %2</source>
        <translation>%1 ha fallado, así que se usa el procesador, que es más lento: %2</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a row of the history: the whole edit was reset</comment>
        <translation>Restablecido</translation>
    </message>
    <message>
        <source>Snapshot: %1</source>
        <translation>Instantánea: %1</translation>
    </message>
    <message>
        <source>There is a preset called “%1” already</source>
        <translation>Ya existe un preajuste llamado «%1»</translation>
    </message>
    <message>
        <source>No OpenCL device was found, or its driver could not be loaded: install your graphics card&apos;s OpenCL driver, or PoCL to run on the processor (on Debian and Ubuntu, the package pocl-opencl-icd)</source>
        <translation>No se encontró ningún dispositivo OpenCL, o no se pudo cargar su controlador: instale el controlador OpenCL de su tarjeta gráfica, o PoCL para usar el procesador (en Debian y Ubuntu, el paquete pocl-opencl-icd)</translation>
    </message>
    <message numerus="yes">
        <source>%1: only photos whose names are in UTF-8 can be opened; %n left out</source>
        <translation>
            <numerusform>%1: solo se pueden abrir fotos con nombres en UTF-8; %n omitida</numerusform>
            <numerusform>%1: solo se pueden abrir fotos con nombres en UTF-8; %n omitidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>as against black and white</comment>
        <translation>Color</translation>
    </message>
    <message>
        <source>Portrait</source>
        <comment>a look for faces</comment>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Landscape</source>
        <comment>a look for scenery</comment>
        <translation>Paisaje</translation>
    </message>
    <message>
        <source>Slide</source>
        <comment>reversal film</comment>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>it is a link to a file that is not there</source>
        <translation>es un enlace a un archivo que no existe</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no sharpening</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all metadata</comment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>No location, serial numbers or faces</source>
        <translation>Sin ubicación, números de serie ni caras</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no metadata</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>None</source>
        <comment>colour label</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an RGB profile</source>
        <translation>«%1» no es un perfil RGB</translation>
    </message>
    <message>
        <source>unknown format &apos;%1&apos;; the formats are %2</source>
        <translation>formato «%1» desconocido; los formatos son %2</translation>
    </message>
    <message>
        <source>the picture has %1 × %2 pixels, and the limit is %3 megapixels</source>
        <translation>la imagen tiene %1 × %2 píxeles y el límite es de %3 megapíxeles</translation>
    </message>
    <message>
        <source>None</source>
        <comment>filter</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Screen</source>
        <comment>a blend mode</comment>
        <translation>Trama</translation>
    </message>
    <message>
        <source>Blend</source>
        <comment>a mode that adds two pictures</comment>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>The file to lay over the photo, without its own edit. To use that, export it first</source>
        <translation>El archivo que se pone sobre la foto, sin su propia edición. Para usarla, expórtelo antes</translation>
    </message>
    <message>
        <source>Gives a raw layer no corrections or camera profile, and sets its brightness automatically</source>
        <translation>No da a una capa raw correcciones ni perfil de cámara, y ajusta su brillo automáticamente</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>how a layer is sized</comment>
        <translation>Encaje</translation>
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
        <translation>Formato</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>of a lens</comment>
        <translation>Perfil</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n numbers is expected</source>
        <translation>
            <numerusform>se espera una lista de %n número</numerusform>
            <numerusform>se espera una lista de %n números</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it is longer than %n characters</source>
        <translation>
            <numerusform>tiene más de %n carácter</numerusform>
            <numerusform>tiene más de %n caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>Blend</source>
        <comment>label of the list of blend modes</comment>
        <translation>Fusión</translation>
    </message>
    <message numerus="yes">
        <source>the file ends after %1 of its %n entries</source>
        <translation>
            <numerusform>el archivo termina tras %1 de %n entrada</numerusform>
            <numerusform>el archivo termina tras %1 de sus %n entradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are more than the %n entries that the size calls for</source>
        <translation>
            <numerusform>hay más de %n entrada, la que exige el tamaño</numerusform>
            <numerusform>hay más de las %n entradas que exige el tamaño</numerusform>
        </translation>
    </message>
    <message>
        <source>The most device memory to use, for all renders together.</source>
        <translation>El máximo de memoria del dispositivo para todos los procesados en conjunto.</translation>
    </message>
    <message>
        <source>another program has locked the folder</source>
        <translation>otro programa ha bloqueado la carpeta</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither JSON nor a mask&apos;s name: the edit has no masks</source>
        <translation>«%1» no es JSON ni el nombre de una máscara: la edición no tiene máscaras</translation>
    </message>
    <message>
        <source>there is no mask &apos;%1&apos;; the nearest are %2</source>
        <translation>no existe la máscara «%1»; las más parecidas son %2</translation>
    </message>
    <message>
        <source>it is not of the form NAME=JSON</source>
        <translation>no tiene la forma NOMBRE=JSON</translation>
    </message>
    <message>
        <source>a name is up to %1 printable characters</source>
        <translation>un nombre tiene como máximo %1 caracteres imprimibles</translation>
    </message>
    <message>
        <source>there is a mask &apos;%1&apos; already</source>
        <translation>ya hay una máscara «%1»</translation>
    </message>
    <message>
        <source>a list is expected</source>
        <translation>se espera una lista</translation>
    </message>
    <message>
        <source>a list of %1 is expected</source>
        <translation>se espera una lista de %1 elementos</translation>
    </message>
    <message>
        <source>a list of at most %1 is expected</source>
        <translation>se espera una lista de %1 elementos como máximo</translation>
    </message>
    <message>
        <source>a list of %1 to %2 is expected</source>
        <translation>se espera una lista de %1 a %2 elementos</translation>
    </message>
    <message>
        <source>text is expected</source>
        <translation>se espera un texto</translation>
    </message>
    <message>
        <source>there must be as many pressures as points</source>
        <translation>debe haber tantas presiones como puntos</translation>
    </message>
    <message>
        <source>an object may have %1 points</source>
        <translation>un objeto puede tener %1 puntos</translation>
    </message>
    <message>
        <source>a mask may have %1 parts</source>
        <translation>una máscara puede tener %1 partes</translation>
    </message>
    <message>
        <source>a mask may have %1 parts, with those of the masks in it</source>
        <translation>una máscara puede tener %1 partes, con las de las máscaras que contiene</translation>
    </message>
    <message>
        <source>a brush may have %1 strokes</source>
        <translation>un pincel puede tener %1 trazos</translation>
    </message>
    <message>
        <source>a mask&apos;s strokes may have %1 points</source>
        <translation>los trazos de una máscara pueden tener %1 puntos</translation>
    </message>
    <message>
        <source>the edit has no asset &apos;%1&apos;</source>
        <translation>la edición no contiene el recurso «%1»</translation>
    </message>
    <message>
        <source>Mask %1: deleted</source>
        <translation>Máscara %1: eliminada</translation>
    </message>
    <message>
        <source>Mask %1: renamed to %2</source>
        <translation>Máscara %1: renombrada a %2</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>Máscara %1</translation>
    </message>
    <message>
        <source>The driver of %1 has crashed Calotype. Install PoCL, and the processor is used instead.</source>
        <translation>El controlador de %1 ha hecho fallar Calotype. Instale PoCL y se usará el procesador en su lugar.</translation>
    </message>
    <message>
        <source>The driver of %1 has crashed Calotype, so the processor is used instead, which is slower. To try the graphics card again, choose it in the preferences.</source>
        <translation>El controlador de %1 ha hecho fallar Calotype, así que se usa el procesador, que es más lento. Para volver a probar la tarjeta gráfica, elíjala en las preferencias.</translation>
    </message>
    <message>
        <source>there is no mask &apos;%1&apos;</source>
        <translation>no existe la máscara «%1»</translation>
    </message>
    <message>
        <source>the mask &apos;%1&apos; cannot be a part of itself</source>
        <translation>la máscara «%1» no puede ser parte de sí misma</translation>
    </message>
    <message>
        <source>it is not a sound PNG: %1</source>
        <translation>no es un PNG válido: %1</translation>
    </message>
    <message>
        <source>it is over the limit of %1 megapixels</source>
        <translation>supera el límite de %1 megapíxeles</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Capture time</source>
        <translation>Hora de captura</translation>
    </message>
    <message>
        <source>Another photo is now called “%1”. Check that “%2” is its sidecar.</source>
        <translation>Otra foto se llama ahora «%1». Compruebe que «%2» es su archivo XMP.</translation>
    </message>
    <message>
        <source>The edit in “%1” was not moved to “%2”: %3</source>
        <translation>La edición de «%1» no se movió a «%2»: %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (y %n más)</numerusform>
            <numerusform>%1 (y %n más)</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder is now %1</source>
        <translation>La carpeta es ahora %1</translation>
    </message>
    <message>
        <source>“%1” is now “%2”</source>
        <translation>«%1» es ahora «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) renamed</source>
        <translation>
            <numerusform>%n foto renombrada</numerusform>
            <numerusform>%n fotos renombradas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the folder has been moved or removed, or its drive is gone</source>
        <translation>%1: la carpeta se ha movido o eliminado, o su unidad no está</translation>
    </message>
    <message>
        <source>Moved or removed by another program: %1</source>
        <translation>Movido o eliminado por otro programa: %1</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazadas</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editadas</translation>
    </message>
    <message>
        <source>Its changes are not in its sidecar yet</source>
        <translation>Sus cambios aún no están en su archivo XMP</translation>
    </message>
    <message>
        <source>Edits are not saved. %1</source>
        <translation>Las ediciones no se han guardado. %1</translation>
    </message>
    <message>
        <source>Edits are kept on this computer until the sidecar can take them. %1</source>
        <translation>Las ediciones se conservan en este equipo hasta que se puedan guardar en el archivo XMP. %1</translation>
    </message>
    <message>
        <source>The sidecar is left as it is until it is mended or moved away. %1</source>
        <translation>El archivo XMP se deja intacto hasta que se repare o se retire. %1</translation>
    </message>
    <message>
        <source>a point at least %1 to the right of the one before is expected</source>
        <translation>se espera un punto al menos %1 a la derecha del anterior</translation>
    </message>
    <message>
        <source>no camera can have these figures</source>
        <translation>ninguna cámara puede tener estos valores</translation>
    </message>
    <message>
        <source>the asset &apos;%1&apos; is damaged</source>
        <translation>el recurso «%1» está dañado</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a newer Calotype</source>
        <translation>«%1» necesita un Calotype más reciente</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be an operator&apos;s name</source>
        <translation>«%1» no puede ser el nombre de un operador</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos;</source>
        <translation>máscara «%1»</translation>
    </message>
    <message>
        <source>the change does not fit the steps before it</source>
        <translation>el cambio no encaja con los pasos anteriores</translation>
    </message>
    <message>
        <source>%1: it has unsaved changes of its own</source>
        <translation>%1: tiene sus propios cambios sin guardar</translation>
    </message>
    <message>
        <source>%1: removed</source>
        <translation>%1: eliminado</translation>
    </message>
    <message>
        <source>%1: it may belong to another photo, so it is not written until it is moved or changed</source>
        <translation>%1: puede pertenecer a otra foto, así que no se escribe hasta que se mueva o cambie</translation>
    </message>
    <message>
        <source>its drive has no trash, and none can be made at %1</source>
        <translation>su unidad no tiene papelera, y no se puede crear una en %1</translation>
    </message>
    <message>
        <source>another file has its name now</source>
        <translation>otro archivo tiene ahora su nombre</translation>
    </message>
    <message>
        <source>Its colour space (primaries %1, transfer %2) is not supported, so its colours may be wrong.</source>
        <translation>Su espacio de color (primarios %1, transferencia %2) no es compatible, así que sus colores pueden estar mal.</translation>
    </message>
    <message>
        <source>libheif has no AV1 encoder to write AVIF with: install one (on Debian and Ubuntu, the package libheif-plugin-aomenc)</source>
        <translation>libheif no tiene un codificador AV1 para escribir AVIF: instale uno (en Debian y Ubuntu, el paquete libheif-plugin-aomenc)</translation>
    </message>
    <message>
        <source>the camera profile&apos;s %1 is not valid</source>
        <translation>%1 del perfil de cámara no es válido</translation>
    </message>
    <message>
        <source>this is not a DCP camera profile</source>
        <translation>esto no es un perfil de cámara DCP</translation>
    </message>
    <message>
        <source>a camera profile is at most %1 MB</source>
        <translation>un perfil de cámara ocupa como máximo %1 MB</translation>
    </message>
    <message>
        <source>The file&apos;s corrections in OpcodeList%1 cannot be read, so the picture may be wrong.</source>
        <translation>Las correcciones del archivo en OpcodeList%1 no se pueden leer, así que la imagen puede estar mal.</translation>
    </message>
    <message>
        <source>the layout of its samples is not valid</source>
        <translation>la disposición de sus muestras no es válida</translation>
    </message>
    <message>
        <source>this DNG&apos;s kind of %1-bit sample is not supported</source>
        <translation>el tipo de muestra de %1 bits de este DNG no es compatible</translation>
    </message>
    <message>
        <source>a DNG whose tiles are stored in blocks is not supported</source>
        <translation>un DNG cuyas teselas se guardan en bloques no es compatible</translation>
    </message>
    <message>
        <source>its black or white level is not valid</source>
        <translation>su nivel de negro o de blanco no es válido</translation>
    </message>
    <message>
        <source>this kind of %1 × %2 mosaic is not supported</source>
        <translation>este tipo de mosaico de %1 × %2 no es compatible</translation>
    </message>
    <message>
        <source>this DNG&apos;s way of storing the samples of an unusual sensor is not supported</source>
        <translation>la forma en que este DNG guarda las muestras de un sensor poco común no es compatible</translation>
    </message>
    <message>
        <source>The file requires a correction that was not applied (DNG opcode %1), so the picture may be wrong.</source>
        <translation>El archivo exige una corrección que no se aplicó (opcode DNG %1), así que la imagen puede estar mal.</translation>
    </message>
    <message>
        <source>a DNG with more than %1 opcodes in a list is not supported</source>
        <translation>un DNG con más de %1 opcodes en una lista no es compatible</translation>
    </message>
    <message>
        <source>its gain maps or other opcodes are not valid</source>
        <translation>sus mapas de ganancia u otros opcodes no son válidos</translation>
    </message>
    <message>
        <source>The file&apos;s gain table cannot be read, so the picture may be too dark.</source>
        <translation>La tabla de ganancia del archivo no se puede leer, así que la imagen puede salir demasiado oscura.</translation>
    </message>
    <message>
        <source>a tile does not fit its picture</source>
        <translation>una tesela no cabe en su imagen</translation>
    </message>
    <message>
        <source>this DNG&apos;s predictor (%1) is not supported</source>
        <translation>el predictor de este DNG (%1) no es compatible</translation>
    </message>
    <message>
        <source>a tile cannot be decoded as JPEG</source>
        <translation>una tesela no se puede decodificar como JPEG</translation>
    </message>
    <message>
        <source>a tile cannot be decoded as JPEG XL</source>
        <translation>una tesela no se puede decodificar como JPEG XL</translation>
    </message>
    <message>
        <source>GoPro&apos;s GPR compression (VC-5) is not supported; convert the file with Adobe DNG Converter</source>
        <translation>la compresión GPR de GoPro (VC-5) no es compatible; convierta el archivo con Adobe DNG Converter</translation>
    </message>
    <message>
        <source>this DNG&apos;s compression (%1) is not supported</source>
        <translation>la compresión de este DNG (%1) no es compatible</translation>
    </message>
    <message>
        <source>a tile is missing</source>
        <translation>falta una tesela</translation>
    </message>
    <message>
        <source>Only its colour matrices are used, as %1.</source>
        <translation>Solo se usan sus matrices de color, ya que %1.</translation>
    </message>
    <message>
        <source>Neither the file nor LibRaw %1 has a colour matrix for this camera, so its colours are an estimate. A DCP profile or a newer LibRaw would give the right ones.</source>
        <translation>Ni el archivo ni LibRaw %1 tienen una matriz de color para esta cámara, así que sus colores son una estimación. Un perfil DCP o un LibRaw más reciente daría los correctos.</translation>
    </message>
    <message>
        <source>The file has no white balance, so that is an estimate.</source>
        <translation>El archivo no tiene balance de blancos, así que es una estimación.</translation>
    </message>
    <message>
        <source>a DNG in the BigTIFF format is not supported</source>
        <translation>un DNG en formato BigTIFF no es compatible</translation>
    </message>
    <message>
        <source>a DNG with JPEG XL compression</source>
        <translation>un DNG con compresión JPEG XL</translation>
    </message>
    <message>
        <source>It turns black in the middle of a row, as after a copy that was interrupted.</source>
        <translation>Se vuelve negra en mitad de una fila, como tras una copia interrumpida.</translation>
    </message>
    <message>
        <source>Not needed while Noise reduction is on</source>
        <translation>No hace falta con Reducción de ruido activada</translation>
    </message>
    <message>
        <source>Colour noise</source>
        <translation>Ruido de color</translation>
    </message>
    <message>
        <source>Removes coloured speckles and blotches, and leaves the grain</source>
        <translation>Quita motas y manchas de color, y deja el grano</translation>
    </message>
    <message>
        <source>At 50 it goes by the noise that it measured. Higher smooths more</source>
        <translation>En 50 se guía por el ruido medido. Más alto suaviza más</translation>
    </message>
    <message>
        <source>selecting a subject or an object needs a model, which is not on this computer: choose Subject under Masks in the window, or run &apos;calotype-cli models --download&apos;</source>
        <translation>para seleccionar un sujeto o un objeto hace falta un modelo que no está en este equipo: elija Sujeto en Máscaras en la ventana, o ejecute «calotype-cli models --download»</translation>
    </message>
    <message>
        <source>it is damaged; leave it out to have the stroke filled afresh</source>
        <translation>está dañado; omítalo para que el trazo se rellene de nuevo</translation>
    </message>
    <message>
        <source>a stroke may have at most %1 points</source>
        <translation>un trazo puede tener como máximo %1 puntos</translation>
    </message>
    <message>
        <source>stroke %1 is too large: one may cover %2 megapixels</source>
        <translation>el trazo %1 es demasiado grande: uno puede cubrir %2 megapíxeles</translation>
    </message>
    <message>
        <source>the strokes are too large: together they may cover %1 megapixels</source>
        <translation>los trazos son demasiado grandes: juntos pueden cubrir %1 megapíxeles</translation>
    </message>
    <message>
        <source>stroke %1 leaves nothing to copy from</source>
        <translation>el trazo %1 no deja nada de donde copiar</translation>
    </message>
    <message>
        <source>An object needs a point that is on it</source>
        <translation>Un objeto necesita un punto sobre él</translation>
    </message>
    <message>
        <source>An object can have at most %1 points of each kind</source>
        <translation>Un objeto puede tener como máximo %1 puntos de cada tipo</translation>
    </message>
    <message>
        <source>A point of the object is outside the picture</source>
        <translation>Un punto del objeto está fuera de la imagen</translation>
    </message>
    <message>
        <source>Selecting a subject or an object needs the selection model</source>
        <translation>Para seleccionar un sujeto o un objeto hace falta el modelo de selección</translation>
    </message>
    <message>
        <source>A selection needs a picture in 8-bit RGB</source>
        <translation>Una selección necesita una imagen RGB de 8 bits</translation>
    </message>
    <message>
        <source>the server has stopped answering</source>
        <translation>el servidor ha dejado de responder</translation>
    </message>
    <message>
        <source>the server sent a different or damaged file</source>
        <translation>el servidor envió un archivo distinto o dañado</translation>
    </message>
    <message>
        <source>the server&apos;s redirects cannot be followed</source>
        <translation>no se pueden seguir las redirecciones del servidor</translation>
    </message>
    <message>
        <source>%1 could not be downloaded</source>
        <translation>no se pudo descargar %1</translation>
    </message>
    <message>
        <source>Selecting a subject or an object needs ONNX Runtime 1.%1 or later, which is not installed</source>
        <translation>Para seleccionar un sujeto o un objeto hace falta ONNX Runtime 1.%1 o posterior, que no está instalado</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not %2. Delete it and download the model again</source>
        <translation>%1 está dañado o no es %2. Elimínelo y descargue el modelo de nuevo</translation>
    </message>
    <message>
        <source>Selecting a subject or an object needs ONNX Runtime, which this build of Calotype lacks</source>
        <translation>Para seleccionar un sujeto o un objeto hace falta ONNX Runtime, que esta compilación de Calotype no tiene</translation>
    </message>
    <message>
        <source>This edit does not fit %1 MB of device memory, so it was given %2 MB</source>
        <translation>Esta edición no cabe en %1 MB de memoria del dispositivo, así que se le han dado %2 MB</translation>
    </message>
    <message>
        <source>%1: the disk is full</source>
        <translation>%1: el disco está lleno</translation>
    </message>
    <message>
        <source>%1: cannot write there: %2</source>
        <translation>%1: no se puede escribir ahí: %2</translation>
    </message>
    <message>
        <source>%1: cannot read it: %2</source>
        <translation>%1: no se puede leer: %2</translation>
    </message>
    <message>
        <source>%1: its copy in %2 differs from it, so a drive or a cable may be faulty</source>
        <translation>%1: su copia en %2 es distinta; puede que falle una unidad o un cable</translation>
    </message>
    <message>
        <source>%1: cannot move it to %2: %3</source>
        <translation>%1: no se puede mover a %2: %3</translation>
    </message>
    <message>
        <source>%1: cannot make this folder: %2</source>
        <translation>%1: no se puede crear esta carpeta: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n foto</numerusform>
            <numerusform>%n fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n video(s)</source>
        <translation>
            <numerusform>%n vídeo</numerusform>
            <numerusform>%n vídeos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: its name is not in UTF-8</source>
        <translation>%1: su nombre no está en UTF-8</translation>
    </message>
    <message>
        <source>%1: there is no permission to read this folder</source>
        <translation>%1: no hay permiso para leer esta carpeta</translation>
    </message>
    <message>
        <source>%1 cannot be given the name %2, as another file has it</source>
        <translation>%1 no puede recibir el nombre %2, porque lo tiene otro archivo</translation>
    </message>
    <message>
        <source>%1 has been kept, as %2 is no longer the same</source>
        <translation>%1 se ha conservado, porque %2 ya no es igual</translation>
    </message>
    <message>
        <source>%1: another program has just renamed or changed it</source>
        <translation>%1: otro programa acaba de renombrarla o cambiarla</translation>
    </message>
    <message>
        <source>%1. Some files have temporary names until Calotype is started again.</source>
        <translation>%1. Algunos archivos tienen nombres temporales hasta que Calotype se inicie de nuevo.</translation>
    </message>
    <message>
        <source>A move was interrupted, and %1</source>
        <translation>Se interrumpió un traslado: %1</translation>
    </message>
    <message>
        <source>%1: it is inside what is being imported, which is never written</source>
        <translation>%1: está dentro de lo que se importa, donde nunca se escribe</translation>
    </message>
    <message>
        <source>%1: there is a file of this name already</source>
        <translation>%1: ya hay un archivo con este nombre</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1: no existe esa carpeta</translation>
    </message>
    <message>
        <source>no folder to import to is given</source>
        <translation>no se ha indicado la carpeta de destino</translation>
    </message>
    <message>
        <source>%1: it is not a folder</source>
        <translation>%1: no es una carpeta</translation>
    </message>
    <message>
        <source>%1: the second copy needs a folder of its own</source>
        <translation>%1: la segunda copia necesita su propia carpeta</translation>
    </message>
    <message numerus="yes">
        <source>Files: %n imported</source>
        <translation>
            <numerusform>Archivos: %n importado</numerusform>
            <numerusform>Archivos: %n importados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n there already</source>
        <translation>
            <numerusform>%n ya estaba</numerusform>
            <numerusform>%n ya estaban</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backed up</source>
        <translation>
            <numerusform>%n con segunda copia</numerusform>
            <numerusform>%n con segunda copia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still to be copied</source>
        <translation>
            <numerusform>%n por copiar</numerusform>
            <numerusform>%n por copiar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: there are no photos or videos in it</source>
        <translation>%1: no contiene fotos ni vídeos</translation>
    </message>
    <message>
        <source>%1: it is a link, which would break in another folder</source>
        <translation>%1: es un enlace, que se rompería en otra carpeta</translation>
    </message>
    <message>
        <source>%1: it has too many files to be a folder of presets</source>
        <translation>%1: tiene demasiados archivos para ser una carpeta de preajustes</translation>
    </message>
    <message>
        <source>%1: there are no presets in this folder</source>
        <translation>%1: no hay preajustes en esta carpeta</translation>
    </message>
    <message>
        <source>Only in part: lines lean too far</source>
        <translation>Solo en parte: líneas muy inclinadas</translation>
    </message>
    <message>
        <source>No lines to straighten by</source>
        <translation>No hay líneas para enderezar</translation>
    </message>
    <message>
        <source>Only levelled: too few verticals</source>
        <translation>Solo nivelada: pocas verticales</translation>
    </message>
    <message>
        <source>Only verticals: no clear wall</source>
        <translation>Solo verticales: sin pared clara</translation>
    </message>
    <message>
        <source>Adds grain, and leaves the colours as they are. Judge it at 100%</source>
        <translation>Añade grano y deja los colores como están. Evalúelo al 100 %</translation>
    </message>
    <message>
        <source>How much grain is added</source>
        <translation>Cuánto grano se añade</translation>
    </message>
    <message>
        <source>From fine to coarse</source>
        <translation>De fino a grueso</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosidad</translation>
    </message>
    <message>
        <source>From even to clumped</source>
        <translation>De uniforme a grumoso</translation>
    </message>
    <message>
        <source>%1: this is not a table of cameras</source>
        <translation>%1: no es una tabla de cámaras</translation>
    </message>
    <message>
        <source>A preset that selects or removes something cannot be a camera&apos;s default</source>
        <translation>Un preajuste que selecciona o elimina algo no puede ser el predeterminado de una cámara</translation>
    </message>
    <message>
        <source>The camera&apos;s default preset cannot be used</source>
        <translation>No se puede usar el preajuste predeterminado de la cámara</translation>
    </message>
    <message>
        <source>%1: none of its settings has an equal here: %2</source>
        <translation>%1: ninguno de sus ajustes tiene equivalente aquí: %2</translation>
    </message>
    <message>
        <source>it is a Lightroom template, but not a Develop preset</source>
        <translation>es una plantilla de Lightroom, pero no un preajuste de revelado</translation>
    </message>
    <message>
        <source>None</source>
        <comment>paper</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativo</translation>
    </message>
    <message>
        <source>Inverts a scan of colour or black-and-white negative film</source>
        <translation>Invierte el escaneo de un negativo en color o en blanco y negro</translation>
    </message>
    <message>
        <source>A black-and-white film gives a positive with no colour at all</source>
        <translation>Una película en blanco y negro da un positivo sin ningún color</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Según se detecte</translation>
    </message>
    <message>
        <source>Calibration</source>
        <extracomment>A panel in Lightroom</extracomment>
        <translation>Calibración</translation>
    </message>
    <message>
        <source>The film&apos;s base, and the tones of the frame that the roll goes by</source>
        <translation>La base de la película y los tonos del fotograma de referencia del carrete</translation>
    </message>
    <message>
        <source>Same for the roll</source>
        <translation>Todo el rollo</translation>
    </message>
    <message>
        <source>What a photo takes from a pasted calibration. It measures the rest itself</source>
        <translation>Lo que una foto toma de una calibración pegada. El resto lo mide por sí misma</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Base and colour</source>
        <translation>Base y color</translation>
    </message>
    <message>
        <source>Brightness too</source>
        <translation>También el brillo</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Reaches all the detail that the film has</source>
        <translation>Llega a todo el detalle que tiene la película</translation>
    </message>
    <message>
        <source>That is too dark for unexposed film</source>
        <translation>Es demasiado oscuro para ser película sin exponer</translation>
    </message>
    <message>
        <source>Transform</source>
        <extracomment>A panel in Lightroom</extracomment>
        <translation>Transformar</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number</source>
        <translation>%1: «%2» no es un número</translation>
    </message>
    <message>
        <source>line %1 is not as in a Lightroom preset</source>
        <translation>la línea %1 no corresponde a un preajuste de Lightroom</translation>
    </message>
    <message>
        <source>its tables are nested more than %1 deep</source>
        <translation>sus tablas están anidadas a más de %1 niveles</translation>
    </message>
    <message>
        <source>Film and paper</source>
        <translation>Película y papel</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>there is no program &apos;%1&apos;</source>
        <translation>no existe el programa «%1»</translation>
    </message>
    <message>
        <source>It is not enlarged, so it has only %1 ppi at this size.</source>
        <translation>No se amplía, así que solo tiene %1 ppp a este tamaño.</translation>
    </message>
    <message>
        <source>even at the lowest quality the file has %1 kB; choose fewer pixels or a higher limit</source>
        <translation>incluso con la calidad más baja el archivo ocupa %1 kB; elija menos píxeles o un límite mayor</translation>
    </message>
    <message>
        <source>To fit the limit, its quality is only %1. With fewer pixels it would look better.</source>
        <translation>Para respetar el límite, su calidad es solo %1. Con menos píxeles se vería mejor.</translation>
    </message>
    <message>
        <source>a print may have at most %1 MB of pictures; print up to %2 of these photos at a time, or at a lower resolution</source>
        <translation>una impresión puede tener como máximo %1 MB de imágenes; imprima hasta %2 de estas fotos cada vez, o con menor resolución</translation>
    </message>
    <message>
        <source>no photo is given</source>
        <translation>no se ha indicado ninguna foto</translation>
    </message>
    <message>
        <source>the print could not be made</source>
        <translation>no se pudo hacer la impresión</translation>
    </message>
    <message>
        <source>the export would have more than %1 megapixels</source>
        <translation>la exportación tendría más de %1 megapíxeles</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size such as 2048, 1920x1080, 15x10cm or 6x4in</source>
        <translation>«%1» no es un tamaño como 2048, 1920x1080, 15x10cm o 6x4in</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a width such as 5mm, 0.25in, 20px or 3%</source>
        <translation>«%1» no es una anchura como 5mm, 0.25in, 20px o 3%</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a file size such as 500kB or 2MB</source>
        <translation>«%1» no es un tamaño de archivo como 500kB o 2MB</translation>
    </message>
    <message>
        <source>no font that is installed has all the letters of &apos;%1&apos;</source>
        <translation>ninguna fuente instalada tiene todos los caracteres de «%1»</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top centre</source>
        <translation>Arriba en el centro</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Middle left</source>
        <translation>En medio a la izquierda</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>En el centro</translation>
    </message>
    <message>
        <source>Middle right</source>
        <translation>En medio a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom centre</source>
        <translation>Abajo en el centro</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>%1: a raw cannot be a watermark</source>
        <translation>%1: un raw no puede ser una marca de agua</translation>
    </message>
    <message>
        <source>%1: a watermark may have at most %2 megapixels</source>
        <translation>%1: una marca de agua puede tener como máximo %2 megapíxeles</translation>
    </message>
    <message>
        <source>the text may have at most %1 letters</source>
        <translation>el texto puede tener como máximo %1 caracteres</translation>
    </message>
    <message>
        <source>this program has no fonts</source>
        <translation>este programa no tiene fuentes</translation>
    </message>
    <message>
        <source>its description is damaged</source>
        <translation>su descripción está dañada</translation>
    </message>
    <message>
        <source>it is of a newer kind</source>
        <translation>es de un tipo más reciente</translation>
    </message>
    <message>
        <source>it is missing from the file</source>
        <translation>falta en el archivo</translation>
    </message>
    <message>
        <source>it leads from HDR to an ordinary picture</source>
        <translation>lleva de HDR a una imagen normal</translation>
    </message>
    <message>
        <source>its figures make no sense</source>
        <translation>sus valores no tienen sentido</translation>
    </message>
    <message>
        <source>its %1 × %2 pixels do not fit the picture</source>
        <translation>sus %1 × %2 píxeles no encajan con la imagen</translation>
    </message>
    <message>
        <source>Its HDR gain map cannot be used, so it is an ordinary photo: %1.</source>
        <translation>Su mapa de ganancia HDR no se puede usar, así que es una foto normal: %1.</translation>
    </message>
    <message>
        <source>a merge needs at least two photos</source>
        <translation>una combinación necesita al menos dos fotos</translation>
    </message>
    <message>
        <source>%1 photos are too many for this merge; the limit is %2</source>
        <translation>%1 fotos son demasiadas para esta combinación; el límite es %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 se ha indicado dos veces</translation>
    </message>
    <message>
        <source>%1 exists already, and is no merge, so it is never replaced</source>
        <translation>%1 ya existe y no es una combinación, así que nunca se reemplaza</translation>
    </message>
    <message>
        <source>%1 exists already, and is replaced only with --overwrite</source>
        <translation>%1 ya existe, y solo se reemplaza con --overwrite</translation>
    </message>
    <message>
        <source>%1 is no folder that can be written to</source>
        <translation>%1 no es una carpeta en la que se pueda escribir</translation>
    </message>
    <message>
        <source>%1: the name of a merge must end in .dng</source>
        <translation>%1: el nombre de una combinación debe terminar en .dng</translation>
    </message>
    <message>
        <source>%1 has changed during the merge</source>
        <translation>%1 ha cambiado durante la combinación</translation>
    </message>
    <message>
        <source>there is not enough memory to merge these photos</source>
        <translation>no hay memoria suficiente para combinar estas fotos</translation>
    </message>
    <message>
        <source>%1: a photo must be at least %2 pixels each way to be merged</source>
        <translation>%1: para combinarla, una foto debe tener al menos %2 píxeles por lado</translation>
    </message>
    <message>
        <source>merging photos of this size takes %1 GB of memory, which this computer does not have</source>
        <translation>combinar fotos de este tamaño requiere %1 GB de memoria, que este equipo no tiene</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be merged, as only one of them is a raw</source>
        <translation>%1 y %2 no se pueden combinar, porque solo uno es un archivo raw</translation>
    </message>
    <message>
        <source>%1 and %2 are from different cameras</source>
        <translation>%1 y %2 son de cámaras distintas</translation>
    </message>
    <message>
        <source>%1 and %2 are of different sizes</source>
        <translation>%1 y %2 tienen tamaños distintos</translation>
    </message>
    <message>
        <source>%1 and %2 are in different colour spaces</source>
        <translation>%1 y %2 están en espacios de color distintos</translation>
    </message>
    <message>
        <source>%1 and %2 have nothing in common that is neither black nor white</source>
        <translation>%1 y %2 no tienen nada en común que no sea negro o blanco</translation>
    </message>
    <message>
        <source>%1 and %2 do not show the same view</source>
        <translation>%1 y %2 no muestran la misma vista</translation>
    </message>
    <message>
        <source>the photos have the same exposure, so they are no bracket</source>
        <translation>las fotos tienen la misma exposición, así que no son un horquillado</translation>
    </message>
    <message>
        <source>%1 and %2 differ too much in exposure for a focus stack</source>
        <translation>%1 y %2 difieren demasiado en exposición para una pila de enfoque</translation>
    </message>
    <message>
        <source>The scan is overexposed there</source>
        <translation>El escaneo está sobreexpuesto ahí</translation>
    </message>
    <message>
        <source>%1: this edit has one of the photos as a layer, and cannot be given its new name, as it is read-only or a link</source>
        <translation>%1: esta edición usa una de las fotos como capa y no puede recibir su nuevo nombre, porque es de solo lectura o un enlace</translation>
    </message>
    <message>
        <source>Add a detail of the photo to the name</source>
        <translation>Añadir un dato de la foto al nombre</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1 (antigua)</translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation>Aberración cromática</translation>
    </message>
    <message>
        <source>Removes the colour fringes that it measures on a raw&apos;s edges, with no lens profile</source>
        <translation>Quita las franjas de color que mide en los bordes de un raw, sin perfil de objetivo</translation>
    </message>
    <message>
        <source>How much of the fringes to remove</source>
        <translation>Cuánto se quita de las franjas</translation>
    </message>
</context>
<context>
    <name>calotype::TintWheel</name>
    <message>
        <source>Drag towards a colour to tint these tones. Double-click for none</source>
        <translation>Arrastre hacia un color para teñir estos tonos. Doble clic para quitarlo</translation>
    </message>
</context>
<context>
    <name>calotype::ToolTicks</name>
    <message>
        <source>All settings of %1</source>
        <translation>Todos los ajustes de %1</translation>
    </message>
</context>
<context>
    <name>calotype::ToolsColumn</name>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>The mode with the tools for the whole picture</extracomment>
        <translation>Editar</translation>
    </message>
    <message>
        <source>The tools for the whole picture (Escape)</source>
        <translation>Las herramientas para toda la imagen (Escape)</translation>
    </message>
</context>
<context>
    <name>calotype::UndoStack</name>
    <message>
        <source>Going to a step of the history</source>
        <translation>Salto en el historial</translation>
    </message>
</context>
<context>
    <name>calotype::UprightTool</name>
    <message>
        <source>Finding lines…</source>
        <translation>Buscando líneas…</translation>
    </message>
    <message>
        <source>Drag along something that should be vertical or level</source>
        <translation>Trace sobre algo que deba quedar vertical u horizontal</translation>
    </message>
    <message>
        <source>Draw a second line that runs the same way, to correct the perspective</source>
        <translation>Trace una segunda línea en la misma dirección para corregir la perspectiva</translation>
    </message>
    <message>
        <source>Draw another line, or drag the end of one to correct it</source>
        <translation>Trace otra línea, o arrastre el extremo de una para corregirla</translation>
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
        <translation>Forma de onda</translation>
    </message>
</context>
<context>
    <name>calotype::Welcome</name>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Open photo…</source>
        <translation>Abrir foto…</translation>
    </message>
    <message>
        <source>Open the library</source>
        <translation>Abrir la biblioteca</translation>
    </message>
    <message>
        <source>All the photos in your favourite folders, with your collections and searches</source>
        <translation>Todas las fotos de sus carpetas favoritas, con sus colecciones y búsquedas</translation>
    </message>
    <message>
        <source>Import from a card…</source>
        <translation>Importar de una tarjeta…</translation>
    </message>
    <message>
        <source>Start with a folder of photos</source>
        <translation>Empiece con una carpeta de fotos</translation>
    </message>
    <message>
        <source>Open one, or drop it here. Its photos stay where they are.</source>
        <translation>Abra una o suéltela aquí. Sus fotos se quedan donde están.</translation>
    </message>
    <message>
        <source>Edits are saved as you go, and originals are never changed. %1 opens the guide.</source>
        <translation>Las ediciones se guardan sobre la marcha y los originales nunca se modifican. %1 abre la guía.</translation>
    </message>
    <message>
        <source>Recent folders</source>
        <translation>Carpetas recientes</translation>
    </message>
</context>
<context>
    <name>calotype::WhiteBalanceControl</name>
    <message>
        <source>Pick a grey</source>
        <translation>Elegir un gris</translation>
    </message>
    <message>
        <source>Click or drag over something that should be grey or white. Escape ends</source>
        <translation>Haga clic o arrastre sobre algo que deba ser gris o blanco. Esc termina</translation>
    </message>
    <message>
        <source>Click or drag over something grey</source>
        <translation>Haga clic o arrastre sobre algo gris</translation>
    </message>
</context>
</TS>
