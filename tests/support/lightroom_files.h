#pragma once

#include <QByteArrayList>

// The pieces of Lightroom's files.
namespace calotype::test {

inline QByteArray lightroomXmp(const QByteArray &attributes, const QByteArray &elements = {})
{
    return "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>\n"
           "<rdf:Description xmlns:crs='http://ns.adobe.com/camera-raw-settings/1.0/' "
           "xmlns:tiff='http://ns.adobe.com/tiff/1.0/' " +
           attributes + ">\n" + elements + "</rdf:Description></rdf:RDF></x:xmpmeta>\n";
}

inline QByteArray structure(const QByteArray &attributes, const QByteArray &elements = {})
{
    return "<rdf:Description " + attributes + ">" + elements + "</rdf:Description>";
}

inline QByteArray sequence(const QByteArray &name, const QByteArrayList &items)
{
    return "<crs:" + name + "><rdf:Seq><rdf:li>" + items.join("</rdf:li><rdf:li>") +
           "</rdf:li></rdf:Seq></crs:" + name + ">\n";
}

// `kind` is Gradient, CircularGradient, Paint or, for the new form, MaskGroup.
inline QByteArray correction(const QByteArray &kind, const QByteArray &sliders, const QByteArrayList &masks)
{
    return sequence(kind + "BasedCorrections", {structure(sliders, sequence("CorrectionMasks", masks))});
}

inline const QByteArray lightroomTemplate = R"(s = {
	id = "1", -- A comment.
	title = ZSTR "$$$/Presets/Warm=Warm \"day\"",
	type = "Develop",
	value = {
		settings = {
			Contrast2012 = -20,
			["Vibrance"] = 1.5e1,
			RedHue = 4,
			EnableSplitToning = false,
			SplitToningShadowSaturation = 30,
			ToneCurvePV2012 = { 0, 51, 255, 255, },
			GradientBasedCorrections = { { LocalExposure2012 = 0.25,
				CorrectionMasks = { { What = [[Mask/Gradient]], FullY = 0.1, ZeroY = 0.5 } } } },
		},
	},
}
)";

} // namespace calotype::test
