#include "pipeline/metadata/known_fields.h"

#include <QRegularExpression>
#include <QStringList>

namespace calotype {
namespace {

// EXIF and XMP have the same names for these. UserComment is not among them: cameras fill it with their owner's
// address, and phones and drones with whatever they like.
const QString shootingData =
    "ExposureTime|FNumber|ExposureProgram|ExposureMode|ExposureIndex|ExposureBiasValue|ShutterSpeedValue|"
    "ApertureValue|MaxApertureValue|BrightnessValue|MeteringMode|ISOSpeedRatings|ISOSpeed|PhotographicSensitivity|"
    "SensitivityType|StandardOutputSensitivity|RecommendedExposureIndex|GainControl|LightSource|WhiteBalance|"
    "Flash(/\\w+:(Fired|Return|Mode|Function|RedEyeMode))?|FlashEnergy|FocalLength|FocalLengthIn35mmFilm|"
    "DigitalZoomRatio|SubjectDistance|SubjectDistanceRange|LensMake|LensModel|LensSpecification|SensingMethod|"
    "FileSource|SceneType|SceneCaptureType|CustomRendered|CompositeImage|Contrast|Saturation|Sharpness|"
    "DateTime(Original|Digitized)|(Offset|SubSec)Time(Original|Digitized)?";

QString pattern()
{
    const QString listItem = R"((\[\d+\])?)";
    const std::vector<std::pair<QString, QString>> namesByGroup{
        {"Exif.Image", "Make|Model|Artist|Copyright|ImageDescription|DateTime|Rating|RatingPercent|"
                       "XP(Title|Author|Keywords)"},
        {"Exif.Photo", shootingData + "|ImageTitle|Photographer"},
        {"Iptc.Envelope", "ModelVersion|CharacterSet"},
        {"Iptc.Application2",
         "RecordVersion|ObjectName|Headline|Caption|Writer|Keywords|Subject|Category|SuppCategory|Urgency|Byline|"
         "BylineTitle|Credit|Source|Copyright|Contact|SpecialInstructions|TransmissionReference|Language|"
         "(Date|Time)Created|Digitization(Date|Time)"},
        {"Xmp.exif", shootingData},
        {"Xmp.exifEX", shootingData},
        {"Xmp.aux", "Lens|LensInfo|LensID|FlashCompensation|ApproximateFocusDistance"},
        {"Xmp.tiff", "Make|Model|Artist|Copyright|ImageDescription"},
        {"Xmp.dc", "title|description|subject|creator|contributor|publisher|rights|language"},
        {"Xmp.xmp", "Rating|Label|CreateDate|ModifyDate"},
        {"Xmp.xmpRights", "Marked|UsageTerms|WebStatement|Certificate"},
        {"Xmp.cc", "license|attributionName|attributionURL|morePermissions"},
        {"Xmp.photoshop", "Headline|CaptionWriter|AuthorsPosition|Credit|Source|Instructions|TransmissionReference|"
                          "Category|SupplementalCategories|Urgency|DateCreated"},
        {"Xmp.iptc", "IntellectualGenre|Scene|SubjectCode|AltTextAccessibility|ExtDescrAccessibility|"
                     R"(CreatorContactInfo(/\w+:Ci(Adr(Extadr|City|Region|Pcode|Ctry)|(Email|Tel|Url)Work))?)"},
        {"Xmp.iptcExt", "DigitalSourceType|Event"},
        {"Xmp.plus", "DataMining|(Model|Property)ReleaseStatus|(Licensor|ImageCreator)" + listItem +
                         R"((/\w+:(Licensor(Name|URL|Email)|ImageCreatorName))?)"},
        {"Xmp.lr", "hierarchicalSubject"},
        {"Xmp.digiKam", "TagsList"},
        {"Xmp.GPano", "ProjectionType|UsePanoramaViewer|FullPano(Width|Height)Pixels|"
                      "CroppedArea(ImageWidth|ImageHeight|Left|Top)Pixels|"
                      "LargestValidInteriorRect(Left|Top|Width|Height)|(Pose|InitialView)(Heading|Pitch|Roll)Degrees|"
                      "Initial(Horizontal|Vertical)FOVDegrees|InitialCameraDolly"}};
    QStringList groups;
    for (const auto &[group, names] : namesByGroup)
        groups += QRegularExpression::escape(group) + "\\.(" + names + ')';
    return QRegularExpression::anchoredPattern(groups.join('|'));
}

} // namespace

bool isKnownField(const std::string &key)
{
    static const QRegularExpression known(pattern(), QRegularExpression::DontCaptureOption);
    return known.match(QString::fromStdString(key)).hasMatch();
}

} // namespace calotype
