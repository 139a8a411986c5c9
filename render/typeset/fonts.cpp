#include "render/typeset/fonts.h"

#include <QFontMetricsF>
#include <QRawFont>
#include <array>
#include <memory>

#include <hb-ot.h>

namespace oscilla::typeset {
namespace {

constexpr int font_units = 1000;

QFont font_from(const QStringList& families) {
    QFont font;
    font.setFamilies(families);
    font.setPixelSize(font_design_size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// HarfBuzz's view of the font that Qt draws with. It is immutable, so threads can share it.
hb_font_t* shaping_font() {
    static const std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font(
        [] {
            const QRawFont raw = QRawFont::fromFont(math_font());
            hb_face_t* face = hb_face_builder_create();
            for (const char* tag : {"CFF ", "GSUB", "MATH", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"}) {
                const QByteArray table = raw.fontTable(tag);
                hb_blob_t* blob =
                    hb_blob_create(table.data(), table.size(), HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr);
                if (!table.isEmpty()) hb_face_builder_add_table(face, hb_tag_from_string(tag, 4), blob);
                hb_blob_destroy(blob);
            }
            hb_font_t* made = hb_font_create(face);
            hb_face_destroy(face);
            hb_font_set_scale(made, font_units, font_units);
            hb_font_make_immutable(made);
            return made;
        }(),
        hb_font_destroy);
    return font.get();
}

double in_ems(hb_position_t length) { return static_cast<double>(length) / font_units; }

double math_constant(hb_ot_math_constant_t name, double otherwise) {
    const double value = in_ems(hb_ot_math_get_constant(shaping_font(), name));
    return value > 0 ? value : otherwise;
}

MathMetrics::Letter measured(hb_codepoint_t glyph) {
    hb_font_t* font = shaping_font();
    hb_glyph_extents_t extents{};
    hb_font_get_glyph_extents(font, glyph, &extents);
    return {glyph,
            in_ems(hb_font_get_glyph_h_advance(font, glyph)),
            in_ems(extents.y_bearing),
            -in_ems(extents.y_bearing + extents.height),
            in_ems(hb_ot_math_get_glyph_italics_correction(font, glyph)),
            in_ems(hb_ot_math_get_glyph_top_accent_attachment(font, glyph))};
}

hb_codepoint_t script_glyph(char32_t code) {
    hb_buffer_t* buffer = hb_buffer_create();
    const hb_codepoint_t text = code;
    hb_buffer_add_codepoints(buffer, &text, 1, 0, 1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, HB_SCRIPT_MATH);
    const hb_feature_t feature{HB_TAG('s', 's', 't', 'y'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_shape(shaping_font(), buffer, &feature, 1);
    const hb_codepoint_t glyph =
        hb_buffer_get_length(buffer) == 1 ? hb_buffer_get_glyph_infos(buffer, nullptr)->codepoint : 0;
    hb_buffer_destroy(buffer);
    return glyph;
}

}  // namespace

QFont math_font() { return font_from({"Latin Modern Math", "Cambria Math", "STIX Two Math", "DejaVu Math TeX Gyre"}); }

QFont text_font(bool bold) {
    QFont font = font_from({"Latin Modern Roman", "LM Roman 10", "Cambria", "STIX Two Text", "DejaVu Serif"});
    font.setBold(bold);
    return font;
}

Box words_box(const QString& text, double size, bool bold) {
    const double width = QFontMetricsF(text_font(bold)).horizontalAdvance(text) / font_design_size;
    return {.width = size * width, .ascent = 0.75 * size, .descent = 0.25 * size, .words = {{text, {}, size, bold}}};
}

MathMetrics::MathMetrics()
    : axis_(math_constant(HB_OT_MATH_CONSTANT_AXIS_HEIGHT, 0.25)),
      rule_(math_constant(HB_OT_MATH_CONSTANT_FRACTION_RULE_THICKNESS, 0.04)) {}

const MathMetrics::Letter& MathMetrics::letter(char32_t code, bool small) {
    const auto [found, is_new] = letters_.try_emplace(2 * code + (small ? 1 : 0));
    if (is_new) {
        hb_codepoint_t glyph = small ? script_glyph(code) : 0;
        if (glyph != 0 || hb_font_get_nominal_glyph(shaping_font(), code, &glyph) != 0) found->second = measured(glyph);
    }
    return found->second;
}

MathMetrics::Letter MathMetrics::stretched(char32_t code, double height) {
    const Letter& plain = letter(code);
    if (plain.ascent + plain.descent >= height) return plain;
    std::array<hb_ot_math_glyph_variant_t, 16> variants{};
    unsigned count = variants.size();
    hb_ot_math_get_glyph_variants(shaping_font(), plain.glyph, HB_DIRECTION_TTB, 0, &count, variants.data());
    for (unsigned k = 0; k < count; ++k) {
        if (in_ems(variants[k].advance) >= height || k + 1 == count) return measured(variants[k].glyph);
    }
    return plain;
}

}  // namespace oscilla::typeset
