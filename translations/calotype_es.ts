<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>calotype::AboutDialog</name>
    <message>
        <source>About Calotype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A non-destructive raw photo editor. What you see is what you export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Qt %1, OpenCL, LibRaw, Little CMS, Exiv2 and Lensfun.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import film profiles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Straighten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn &amp;left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Switch between fit and 100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open photo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;as last time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show e&amp;xports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;presets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder of fi&amp;lm profiles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy c&amp;hosen settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eset the edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a s&amp;napshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mpress history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Advance after rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a &amp;virtual copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to &amp;trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Two side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before &amp;and after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clipping warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft p&amp;roof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamut &amp;warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show i&amp;nformation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show fil&amp;mstrip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Calotype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recent folders</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::AutoLightControl</name>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets these sliders from the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::BusyIndicator</name>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::Canvas</name>
    <message>
        <source>Photo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::Control</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop on the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No profile: the photo does not name its lens. Use the manual controls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No profile was found for %1. Use the manual controls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its distortion has not been measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its colour fringes have not been measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its vignetting has not been measured.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::CropBar</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End cropping (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guides</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::CurveEditor</name>
    <message>
        <source>Click to add a point, drag to move it, and double-click or right-click to remove it. Page Up and Page Down choose a point, the arrows move it, + adds one and Delete removes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::CurvesControl</name>
    <message>
        <source>RGB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a name for the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the original, which is never written. Give another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::ExportForm</name>
    <message>
        <source>%1-bit float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the steps that 8 bits leave in smooth tones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 100, WebP and JPEG XL are lossless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restores the crispness that scaling down takes away. The canvas does not show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Di&amp;ther</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour &amp;profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;harpening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::Exporting</name>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::FilmImporter</name>
    <message>
        <source>Import film profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder of film profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spektrafilm profiles (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no film profile (*.json) in this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more files were refused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::FilmPicker</name>
    <message>
        <source>Colour negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import film profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles that cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::LayerControl</name>
    <message>
        <source>Place on the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the layer to move it, a corner to scale it and the round handle to turn it. Shift turns it in steps, and Escape ends</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::MainWindow</name>
    <message>
        <source>Film profiles imported: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photos (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::MaskControl</name>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the mask: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the mask in red (O)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The darkest tone covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lightest tone covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How unlike the chosen colour others may be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How gradually the part fades out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the brush is solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much one stroke covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes paint away. So does Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feather to edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softens the mask, and lets it settle on the picture&apos;s own edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert the mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes effect everywhere else</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::OperatorList</name>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::OperatorPanel</name>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch %1 on or off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::OptionBox</name>
    <message>
        <source>%1 (unknown)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::PartRow</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gradient. Drag from full effect to none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ellipse. Drag from its centre; Shift keeps its shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint on the picture. Shift erases, and Ctrl pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range of tones. Click one in the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range of colours. Click one in the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert this part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it combines with the parts above</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::PhotoOpener</name>
    <message>
        <source>%1: the folder has no photo that can be read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::PreferencesDialog</name>
    <message>
        <source>%L1 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers and dates keep to the system&apos;s format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen &amp;profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screen&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes how photos look here, and never what is exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the command line overrides this choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most device memory for each of the view, the preview and an export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart Calotype for this to take effect.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::RatioPicker</name>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 11:14</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap landscape and portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::RecentFolders</name>
    <message>
        <source>&amp;Clear this list</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::SettingRows</name>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diameter, as a share of the photo&apos;s long edge. The keys [ and ] change it too</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::Shell</name>
    <message>
        <source>The preferred device, %1, was not found. The best available one is used.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field, slider or list that has the focus keeps the keys that it needs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::SidecarStore</name>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Edits are not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits are kept on this computer until the sidecar can take them. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sidecar is left as it is until it is mended or moved away. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::SourceTool</name>
    <message>
        <source>%1: no more can be added (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::SpotControl</name>
    <message>
        <source>Retouch on the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected spot (Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a blemish to cover it. Drag its circle, its source or the handle for its size. Ctrl pans, and Escape ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heal matches the copy to its new surroundings. Clone copies it as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How gradually the copy fades out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the copy shows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::StockPlot</name>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+5 EV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>650 nm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film&apos;s density curves and sensitivities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each layer&apos;s density by exposure from middle grey, and its sensitivity by wavelength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This film is not available</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::Text</name>
    <message>
        <source>There is no device &apos;%1&apos;; this computer has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not build the kernels of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A non-destructive raw photo editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A photo, or a folder of photos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OpenCL device to render on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device memory for each pipe and export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--memory: &apos;%1&apos; is not a whole number above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these primaries do not make a colour space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the colour profile is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the colour profile cannot be used for output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour profile may have at most %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such colour profile or ICC file; the nearest names are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an ICC colour profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a profile for grey, RGB, CMYK or Lab pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sRGB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display P3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adobe RGB (1998) compatible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ProPhoto RGB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear sRGB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear Rec. 2020</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No OpenCL device was found: install your graphics card&apos;s OpenCL driver, or PoCL to run on the processor (on Debian and Ubuntu, the package pocl-opencl-icd)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OpenCL device is out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenCL failed with error %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This edit needs more than the %1 MB of device memory allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel file %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has too little local memory for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is overexposed: pick a darker grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is outside the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too dark: pick a lighter grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this profile is for another kind of colour than the photo&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an edit can have only one %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no parameter &apos;%2&apos;; the nearest are %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;; the nearest are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form OPERATOR.PARAMETER=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown operator &apos;%1&apos;; the nearest are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a simple value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in format %1, which needs a newer Calotype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>µm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither true nor false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a file, and there are no presets in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a preset; the nearest are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is over the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot read the edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no Calotype edit in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot save the edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document type declaration is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value has a control character, which XML cannot hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is XML, but not XMP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is there twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; did not compute its whole-image data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The region does not lie within the picture&apos;s %1 x %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but the location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is the original, which is never overwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the file already exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output profile must be an RGB profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to render this photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; was set by a newer version of Calotype, and this one cannot render it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a supported kind of picture (camera raw, JPEG, PNG, TIFF, HEIC, AVIF, WebP, JPEG XL, OpenEXR or Radiance HDR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is not enough memory to open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold %2 bits a channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds only linear light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output profile must be an RGB one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the original, which is never overwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs an RGB profile that is one curve and a matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown format &quot;%1&quot;; the formats are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is not enough memory to write it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its white level is not above its black level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this OpenEXR file has no RGB or luminance channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its gain maps are not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of HEIF file is not supported (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its channels differ in size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>12-bit, lossless and hierarchical JPEGs are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be decoded as JPEG XL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMYK is not supported in JPEG XL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture cannot be encoded as JPEG XL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only RGBE with rows from the top is supported in Radiance HDR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of raw is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this TIFF&apos;s compression (%1) is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off or damaged, or is a raw from a camera that is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this TIFF&apos;s kind of %1-bit sample is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its chunks make no WebP picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture cannot be encoded as WebP; try a lower quality or a smaller size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebP holds at most %1 pixels a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture has no pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture has %1 x %2 pixels, and the limit is %3 megapixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softens the whole picture, in linear light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaussian is soft. Box is an even mean, like movement in one direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Gaussian&apos;s sigma, or how far the box reaches each way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way light is spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stronger or weaker colours, of the same hue and lightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vibrance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acts most on muted colours, and spares skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acts on all colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour grading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints the shadows, midtones and highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts more of the tones as shadows, or as highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much tint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darkens or lightens these tones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Midtones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tint&apos;s colour: 0 is red, 60 yellow, 120 green and 240 blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aqua</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour mixer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hue, saturation and lightness of eight colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns this colour towards the one before or after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weakens or strengthens this colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darkens or lightens this colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greys, as through a coloured filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lightens its own colour and darkens the opposite one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the filter is mixed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints the greys, as sepia does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darkens or lightens the edges of the cropped picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below 0 darkens, and above 0 fades to white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the middle is left clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How gradually it sets in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From an oval of the picture&apos;s shape to a circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets bright things shine through the darkening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the middle to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the middle down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Composite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lays another picture over the photo: a logo, a texture, a second exposure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to lay over the photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the two pictures combine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the layer shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photo&apos;s opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the photo shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perceptual matches other editors. Linear mixes as light does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perceptual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a raw or OpenEXR layer the look that it would have on its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s size at a scale of 100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside the photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel for pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the right of the centre, in the photo&apos;s width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below the centre, in the photo&apos;s height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the layer clockwise about its centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The composite layer cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop, straighten, turn, flip and correct perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width to height: free, original, or any such as 16:9 or 5:7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the picture clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens the top, for a camera that pointed up; below zero, the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarges the right side; below zero, the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that is kept of the picture&apos;s width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that is kept of the picture&apos;s height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the crop&apos;s centre is right of the picture&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the crop&apos;s centre is below the picture&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise, before all else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps left and right of the turned picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps top and bottom of the turned picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a ratio: give free, original, or a width and a height such as 16:9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curve is a list of 2 to %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point %1 is not [input, output] with both from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point %1 is not at least %2 to the right of the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>curves are JSON such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshapes the tones of all channels, or of each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each tone becomes, from black at 0 to white at 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curves cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filmic curve that fits the scene&apos;s light to a screen or a print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve&apos;s steepness. Middle grey stays where it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far above middle grey the scene becomes pure white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long bright things, such as sky, keep their colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep hues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower lets bright colours drift as on film: fire and sunsets turn yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposure, contrast, and the light in each range of tones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each stop doubles the light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads the tones about middle grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darkens or lightens bright areas, keeping their detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darkens or lightens dark areas, keeping their detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the lightest tones to or from white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the darkest tones to or from black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the id of a built-in stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the film &apos;%1&apos; is not installed; import its profile, or choose another such as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a paper, not a camera film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the paper &apos;%1&apos; is not installed; import its profile, or choose another such as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a camera film, not a paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over %1 MB, too large for a film profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not JSON: %1 at byte %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: scan the film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>35 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6×4.5, 6×6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6×7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6×9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4×5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Super 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Super 16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Super 35</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>65 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film in the camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Film data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identifies the film&apos;s data, so that a change is noticed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More or less light on the film. A print is timed again, and so keeps its brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame&apos;s long edge. Grain and halation show more on a smaller one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the film is printed on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identifies the paper&apos;s data, so that a change is noticed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether there is a paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print exposure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More light on the paper makes a darker print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magenta filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In CC units from neutral. As in a darkroom, more makes the print greener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In CC units from neutral. As in a darkroom, more makes the print bluer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 is the film&apos;s own. Judge it at 100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The red glow around bright lights. 1 is the film&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposes as a centre-weighted light meter would</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo tone curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a finished photo, such as a JPEG, back towards the scene&apos;s light. Raws and floating-point files are left alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight boost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts back light that the sensor clipped, for halation and diffusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boost range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher reaches further down from the brightest light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boost from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tones up to this far above middle grey are not boosted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The softness of light spreading in the emulsion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halation size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the glow reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glimmer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black mist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As marked on such filters: 1/8, 1/4, 1/2, 1 or 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the light is spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher spreads red light further than blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Development</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushes or pulls the film&apos;s development</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Couplers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the layers hold each other back, which gives saturation and crisp edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coupler spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far that reaches. Wider gives local contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger particles are fewer, and so grainier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softens grain into clumps, and the picture with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acutance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restores the crispness that clumping takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each number is another piece of the same film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A harder or softer grade of the paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preflash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little even light on the paper, which brings tone into highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarger filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diffusion filter under the enlarger, which spreads shadows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scans the deepest black of a print or slide as black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scans the clearest white of a print or slide as white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stray light from the surface, which lifts the blacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the strongest colours are eased. OkLCh keeps hues, and dims whites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OkLCh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ACES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours to stay within, on screen and in every export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adobe RGB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rec. 2020</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanner blur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The softness of the scanner&apos;s lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanner sharpening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fine unsharp mask on the scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposes, develops, prints and scans a film. It takes the place of Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diffusion filter on the lens, which spreads highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a name of letters, digits and underscores, other than auto and none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives a layer no sensitivity, or far too much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must have widths above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaves a layer no sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with channel_density, lets no light through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must rise in equal steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must rise for a negative and fall for a positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data of &apos;%1&apos; has changed since this edit was made; choose it again to accept that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces a raw&apos;s photosites that are far brighter than all around them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher finds fainter ones, and may take the smallest stars too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the file&apos;s numbers become light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the file&apos;s colour profile. A raw always uses its camera&apos;s matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes up for the headroom that a camera leaves above middle grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrects distortion, colour fringes and dark corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straightens lines by the lens&apos;s profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour fringes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines the colours up by the lens&apos;s profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vignetting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightens the corners by the lens&apos;s profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straightens lines that bulge outward; below zero, inward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red and cyan fringes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrinks the red picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue and yellow fringes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrinks the blue picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightens the corners of the uncropped picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher, the more that brightening keeps to the corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More or less local contrast, away from strong edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contrast of shapes such as clouds, folds and faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contrast of small detail such as bark, cloth and skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dehaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears the veil of haze, mist or glare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much haze is taken away. Below 0, adds some</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2 is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of %1 numbers is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not JSON: %1 at character %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object, in braces, is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of one or more points is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1 is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a list of at most %2 is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask and blending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it takes effect: gradients, brush strokes, and ranges of tone and colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the effect shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the result combines with the picture before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number such as 0.25</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count of numbers is %1 instead of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size %1 is not a whole number from 2 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends with no LUT_1D_SIZE or LUT_3D_SIZE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends after %1 of its %2 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a keyword of a .cube file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than the %1 entries that the size calls for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no LUT_1D_SIZE or LUT_3D_SIZE before the entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input range above this line does not rise from its first number to its last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a LUT may be at most %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rec. 709, gamma 2.4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LUT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A look from a .cube file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 1-D or 3-D look-up table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look-up tables (*.cube *.CUBE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the look shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour space that the table takes and gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LUT cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work-groups of %1 are too small for this patch radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Non-local means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes noise by averaging pixels whose surroundings look alike. Judge it at 100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How unlike two patches may be and still be mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the noise in lightness is removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chroma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the noise in colour is removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the surroundings that are compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to look. Twice as far takes four times as long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denoise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures the photo&apos;s noise and removes it. Judge it at 100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 0.5 it goes by the noise that it measured. Higher smooths more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the grain is removed. Leaving a little keeps skin and stone natural</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the colour noise is removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it looks for similar pixels. Larger is smoother and slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture fainter than this, as a share of the noise, is not followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crisper edges and fine detail. Judge it at 100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much fine detail is added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the detail to bring out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spares differences smaller than this, such as noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heals or clones away dust and blemishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circles to cover, and where each is copied from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compresses a scene of very high contrast. It takes the place of Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drago&apos;s adapts to the brightest part of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinhard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filmic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower opens the shadows, higher gives more contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lightness that the brightest part is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts back the local contrast that the curve takes away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Natural fades highlights to white. Lab leaves a and b as they were</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Natural</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light to make neutral. It starts as the camera set it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the temperature and the tint for a kind of light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tungsten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fluorescent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher makes the picture warmer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher makes the picture more magenta, lower greener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glossy colour paper with purer dyes and deeper blacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release print film, as projected by a xenon lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Airy and restrained, with minty greens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gritty reportage: coarse grain and hard blacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth panchromatic greys with very fine grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour paper of moderate contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean, faithful colour with a slide&apos;s deep shadows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A black-and-white paper of normal grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentle contrast, wide latitude and even skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A motion-picture negative with long, soft highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cine negative without its anti-halation backing: lights glow red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturated, crisp and nearly free of grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intense greens and blues, high contrast, for landscapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden highlights, lively reds and yellows, a little glow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between fit and 100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, or arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks and spots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller, larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a part or a spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move finely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or remove a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history is over the limit of %1 million characters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::TintWheel</name>
    <message>
        <source>Drag towards a colour to tint these tones. Double-click for none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::ViewBar</name>
    <message>
        <source>1:1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::Welcome</name>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open photo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with a folder of photos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open one, or drop it here. There is nothing to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits are saved as you go, and originals are never changed. %1 lists the shortcuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent folders</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calotype::WhiteBalanceControl</name>
    <message>
        <source>Pick a grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag over something that should be grey or white. Escape ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag over something grey</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
