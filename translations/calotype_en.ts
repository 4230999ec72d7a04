<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>calotype::EditingElsewhere</name>
    <message numerus="yes">
        <source>A large TIFF will be made for %n photo(s).</source>
        <translation>
            <numerusform>A large TIFF will be made for %n photo.</numerusform>
            <numerusform>A large TIFF will be made for each of %n photos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ExportDialog</name>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::Exporting</name>
    <message numerus="yes">
        <source>%n photo(s) will not be exported if you quit now.</source>
        <translation>
            <numerusform>%n photo will not be exported if you quit now.</numerusform>
            <numerusform>%n photos will not be exported if you quit now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) could not be exported. %1</source>
        <translation>
            <numerusform>%n photo could not be exported. %1</numerusform>
            <numerusform>%n photos could not be exported. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check %n exported photo(s). %1</source>
        <translation>
            <numerusform>Check %n exported photo. %1</numerusform>
            <numerusform>Check %n exported photos. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::FileCommands</name>
    <message numerus="yes">
        <source>Move %n photo(s) to the trash, with their edits?</source>
        <translation>
            <numerusform>Move %n photo to the trash, with its edits?</numerusform>
            <numerusform>Move %n photos to the trash, with their edits?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both the raw and the JPEG of %n pair(s) will go.</source>
        <translation>
            <numerusform>Both the raw and the JPEG of %n pair will go.</numerusform>
            <numerusform>Both the raw and the JPEG of %n pairs will go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n virtual copy(s) will go too.</source>
        <translation>
            <numerusform>%n virtual copy will go too.</numerusform>
            <numerusform>%n virtual copies will go too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n photo(s) to the trash</source>
        <translation>
            <numerusform>Moved %n photo to the trash</numerusform>
            <numerusform>Moved %n photos to the trash</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::FilmImporter</name>
    <message numerus="yes">
        <source>%n more file(s) refused</source>
        <translation>
            <numerusform>%n more file refused</numerusform>
            <numerusform>%n more files refused</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ImportDialog</name>
    <message numerus="yes">
        <source>%n other file(s) will not be copied</source>
        <translation>
            <numerusform>%n other file will not be copied</numerusform>
            <numerusform>%n other files will not be copied</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::Importing</name>
    <message numerus="yes">
        <source>%n other file(s) were not copied: %1</source>
        <translation>
            <numerusform>%n other file was not copied: %1</numerusform>
            <numerusform>%n other files were not copied: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::InStepBar</name>
    <message numerus="yes">
        <source>In step: each change also goes to %n other photo(s)</source>
        <translation>
            <numerusform>In step: each change also goes to %n other photo</numerusform>
            <numerusform>In step: each change also goes to %n other photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::InfoPanel</name>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::LibraryCommands</name>
    <message numerus="yes">
        <source>Added %n photo(s) to “%1”</source>
        <translation>
            <numerusform>Added %n photo to “%1”</numerusform>
            <numerusform>Added %n photos to “%1”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::LightroomOffer</name>
    <message numerus="yes">
        <source>%n Lightroom edit(s) could not be read. %1</source>
        <translation>
            <numerusform>%n Lightroom edit could not be read. %1</numerusform>
            <numerusform>%n Lightroom edits could not be read. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::MainWindow</name>
    <message numerus="yes">
        <source>Imported %n film profile(s)</source>
        <translation>
            <numerusform>Imported %n film profile</numerusform>
            <numerusform>Imported %n film profiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::PhotoFilterModel</name>
    <message numerus="yes">
        <source>In a stack of %n photo(s)</source>
        <translation>
            <numerusform>In a stack of %n photo</numerusform>
            <numerusform>In a stack of %n photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::PhotoMover</name>
    <message numerus="yes">
        <source>%n photo(s) renamed</source>
        <translation>
            <numerusform>%n photo renamed</numerusform>
            <numerusform>%n photos renamed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n photo(s) to “%1”</source>
        <translation>
            <numerusform>Moved %n photo to “%1”</numerusform>
            <numerusform>Moved %n photos to “%1”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::PresetPanel</name>
    <message numerus="yes">
        <source>%n preset(s) imported</source>
        <translation>
            <numerusform>%n preset imported</numerusform>
            <numerusform>%n presets imported</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be imported. %1</source>
        <translation>
            <numerusform>%n file could not be imported. %1</numerusform>
            <numerusform>%n files could not be imported. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::PrintDialog</name>
    <message numerus="yes">
        <source>%n photo(s) could not be printed. %1</source>
        <translation>
            <numerusform>%n photo could not be printed. %1</numerusform>
            <numerusform>%n photos could not be printed. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::QuitHandler</name>
    <message numerus="yes">
        <source>Settings have yet to be put on %n photo(s).</source>
        <translation>
            <numerusform>Settings have yet to be put on %n photo.</numerusform>
            <numerusform>Settings have yet to be put on %n photos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Calotype will quit when it has saved %Ln more photo(s).</source>
        <translation>
            <numerusform>Calotype will quit when it has saved %Ln more photo.</numerusform>
            <numerusform>Calotype will quit when it has saved %Ln more photos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>saving %n photo(s) before quitting</source>
        <translation>
            <numerusform>saving %n photo before quitting</numerusform>
            <numerusform>saving %n photos before quitting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settings were not put on %n photo(s).</source>
        <translation>
            <numerusform>Settings were not put on %n photo.</numerusform>
            <numerusform>Settings were not put on %n photos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::SaveStatus</name>
    <message numerus="yes">
        <source>%Ln not saved</source>
        <comment>photos</comment>
        <translation>
            <numerusform>%Ln not saved</numerusform>
            <numerusform>%Ln not saved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop waiting for %n missing photo(s)</source>
        <translation>
            <numerusform>Stop waiting for %n missing photo</numerusform>
            <numerusform>Stop waiting for %n missing photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::SettingsCommands</name>
    <message numerus="yes">
        <source>%n photo(s) could not be changed. %1</source>
        <translation>
            <numerusform>%n photo could not be changed. %1</numerusform>
            <numerusform>%n photos could not be changed. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) changed</source>
        <translation>
            <numerusform>%n photo changed</numerusform>
            <numerusform>%n photos changed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ShiftTimeDialog</name>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n photo(s)</source>
        <translation>
            <numerusform>%1 of %n photo</numerusform>
            <numerusform>%1 of %n photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) with no capture time will be left out.</source>
        <translation>
            <numerusform>%n photo with no capture time will be left out.</numerusform>
            <numerusform>%n photos with no capture time will be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::ShootBar</name>
    <message numerus="yes">
        <source>%Ln still to read</source>
        <translation>
            <numerusform>%Ln still to read</numerusform>
            <numerusform>%Ln still to read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln filtered out</source>
        <translation>
            <numerusform>%Ln filtered out</numerusform>
            <numerusform>%Ln filtered out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 selected</source>
        <translation>
            <numerusform>%Ln of %L1 selected</numerusform>
            <numerusform>%Ln of %L1 selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calotype::Text</name>
    <message numerus="yes">
        <source>%n exported</source>
        <translation>
            <numerusform>%n exported</numerusform>
            <numerusform>%n exported</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation>
            <numerusform>%n skipped</numerusform>
            <numerusform>%n skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <translation>
            <numerusform>%n cancelled</numerusform>
            <numerusform>%n cancelled</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: only photos whose names are in UTF-8 can be opened; %n left out</source>
        <translation>
            <numerusform>%1: only photos whose names are in UTF-8 can be opened; %n left out</numerusform>
            <numerusform>%1: only photos whose names are in UTF-8 can be opened; %n left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a list of %n numbers is expected</source>
        <translation>
            <numerusform>a list of %n number is expected</numerusform>
            <numerusform>a list of %n numbers is expected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it is longer than %n characters</source>
        <translation>
            <numerusform>it is longer than %n character</numerusform>
            <numerusform>it is longer than %n characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file ends after %1 of its %n entries</source>
        <translation>
            <numerusform>the file ends after %1 of its %n entry</numerusform>
            <numerusform>the file ends after %1 of its %n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are more than the %n entries that the size calls for</source>
        <translation>
            <numerusform>there is more than the %n entry that the size calls for</numerusform>
            <numerusform>there are more than the %n entries that the size calls for</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (and %n more)</numerusform>
            <numerusform>%1 (and %n more)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) renamed</source>
        <translation>
            <numerusform>%n photo renamed</numerusform>
            <numerusform>%n photos renamed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The decoder met %n error(s), so parts of the picture may be wrong.</source>
        <translation>
            <numerusform>The decoder met %n error, so parts of the picture may be wrong.</numerusform>
            <numerusform>The decoder met %n errors, so parts of the picture may be wrong.</numerusform>
        </translation>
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
            <numerusform>%n video</numerusform>
            <numerusform>%n videos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Files: %n imported</source>
        <translation>
            <numerusform>Files: %n imported</numerusform>
            <numerusform>Files: %n imported</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n there already</source>
        <translation>
            <numerusform>%n there already</numerusform>
            <numerusform>%n there already</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backed up</source>
        <translation>
            <numerusform>%n backed up</numerusform>
            <numerusform>%n backed up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still to be copied</source>
        <translation>
            <numerusform>%n still to be copied</numerusform>
            <numerusform>%n still to be copied</numerusform>
        </translation>
    </message>
</context>
</TS>
