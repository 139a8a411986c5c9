#include <algorithm>
#include <array>
#include <mutex>
#include <span>

#include <matio.h>
#define ZLIB_CONST
#include <zlib.h>

#include "core/base/text.h"
#include "core/identification/reading/columns.h"
#include "core/identification/reading/formats/file_kind.h"
#include "core/identification/reading/formats/formats.h"
#include "core/identification/reading/formats/series.h"
#include "core/identification/reading/formats/temporary_file.h"

namespace oscilla::reading {
namespace {

void check_mat(bool holds) {
    if (!holds) throw Error(say("this .mat file is damaged. Save it again."));
}

/// matio tells of damage only through its log, which all threads share.
struct MatioLog {
    std::mutex in_use;
    bool has_error = false;

    static MatioLog& instance() {
        static MatioLog log;
        return log;
    }
    /// The message is constant only in later versions of matio.
    template <class Letter>
    static void take(int level, Letter* /*message*/) {
        if (level <= (MATIO_LOG_LEVEL_CRITICAL)) instance().has_error = true;
    }
};

/// Whether it inflates to its end, with the right checksum.
bool is_sound_stream(std::string_view compressed) {
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(compressed.data()),
                    .avail_in = static_cast<uInt>(compressed.size())};
    std::vector<Bytef> piece(std::size_t{1} << 14U);
    int status = inflateInit(&stream);
    while (status == Z_OK && stream.total_out <= sizeof(double) * max_data_cells) {
        stream.next_out = piece.data();
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END || status == Z_OK;  // what is too large is refused as such
}

/// matio makes up the numbers that a file lacks, and compares no checksums. In versions 5 to 7, each variable begins
/// with its type and its size.
bool has_whole_variables(std::string_view bytes) {
    const bool is_big_endian = bytes[126] == 'M';
    for (bytes.remove_prefix(128); bytes.size() >= 8;) {
        const std::size_t size = integer_at(bytes, 4, is_big_endian);
        if (size > bytes.size() - 8) return false;
        if (integer_at(bytes, 0, is_big_endian) == MAT_T_COMPRESSED && !is_sound_stream(bytes.substr(8, size)))
            return false;
        bytes.remove_prefix(8 + size);
    }
    return bytes.empty();
}

/// The same for version 4, where the size follows from the type, the two sides, and the length of the name.
bool has_whole_matrices(std::string_view bytes) {
    constexpr std::array<double, 6> number_sizes{8, 4, 4, 2, 2, 1};  // by the type's second last digit
    const bool is_big_endian = bytes[16] == '\0';
    while (bytes.size() >= 20) {
        const auto field = [&](std::size_t index) { return integer_at(bytes, 4 * index, is_big_endian); };
        const std::size_t precision = field(0) / 10 % 10;
        if (precision >= number_sizes.size()) return false;
        const double size =
            20.0 + field(4) + number_sizes.at(precision) * field(1) * field(2) * (field(3) != 0 ? 2 : 1);
        if (size > static_cast<double>(bytes.size())) return false;
        bytes.remove_prefix(static_cast<std::size_t>(size));
    }
    return bytes.empty();
}

/// As a double, which cannot overflow.
double element_count(const matvar_t& variable) {
    double count = variable.dims != nullptr ? 1 : 0;
    for (int k = 0; k < variable.rank && count > 0; ++k) count *= static_cast<double>(variable.dims[k]);
    return count;
}

/// The cells of a cell array, or the fields of one struct after those of the other. Some may be null.
std::span<matvar_t*> children_of(const matvar_t& variable) {
    if ((variable.class_type != MAT_C_STRUCT && variable.class_type != MAT_C_CELL) || variable.data == nullptr)
        return {};
    return {static_cast<matvar_t**>(variable.data), variable.nbytes / sizeof(matvar_t*)};
}

double total_count(const matvar_t& variable) {
    double count = variable.class_type == MAT_C_SPARSE ? 0 : element_count(variable);
    for (const matvar_t* child : children_of(variable)) count += child != nullptr ? total_count(*child) : 0;
    return count;
}

template <class Number>
std::vector<double> widened(const matvar_t& variable) {
    const auto count = static_cast<std::size_t>(element_count(variable));
    check_mat(variable.data != nullptr && variable.nbytes >= count * sizeof(Number));
    const auto* numbers = static_cast<const Number*>(variable.data);
    return {numbers, numbers + count};
}

/// Empty unless it holds real numbers.
std::vector<double> real_values(const matvar_t& variable) {
    if (variable.isComplex != 0) return {};
    switch (variable.class_type) {
        case MAT_C_DOUBLE: return widened<double>(variable);
        case MAT_C_SINGLE: return widened<float>(variable);
        case MAT_C_INT8: return widened<std::int8_t>(variable);
        case MAT_C_UINT8: return widened<std::uint8_t>(variable);
        case MAT_C_INT16: return widened<std::int16_t>(variable);
        case MAT_C_UINT16: return widened<std::uint16_t>(variable);
        case MAT_C_INT32: return widened<std::int32_t>(variable);
        case MAT_C_UINT32: return widened<std::uint32_t>(variable);
        case MAT_C_INT64: return widened<std::int64_t>(variable);
        case MAT_C_UINT64: return widened<std::uint64_t>(variable);
        default: return {};
    }
}

void collect_arrays(matvar_t& variable, const std::string& name, VariableSet& variables) {
    if (variable.class_type == MAT_C_STRUCT || variable.class_type == MAT_C_CELL) {
        const std::span<matvar_t*> children = children_of(variable);
        const bool is_struct = variable.class_type == MAT_C_STRUCT;
        const std::size_t fields = is_struct ? Mat_VarGetNumberOfFields(&variable) : 1;
        char* const* field_names = is_struct ? Mat_VarGetStructFieldnames(&variable) : nullptr;
        for (std::size_t k = 0; k < children.size() && fields > 0; ++k) {
            std::string inner = children.size() > fields ? name + "." + std::to_string(k / fields + 1) : name;
            if (field_names != nullptr && field_names[k % fields] != nullptr)
                inner += "." + decode_text(field_names[k % fields]);
            if (children[k] != nullptr) collect_arrays(*children[k], inner, variables);
        }
        return;
    }
    const bool is_object = variable.class_type == MAT_C_OPAQUE || variable.class_type == MAT_C_OBJECT;
    if (!is_object && (variable.class_type == MAT_C_CHAR || element_count(variable) == 0)) return;
    std::vector<std::size_t> sides;  // Simulink saves a signal as 1 × 1 × N
    for (int k = 0; k < variable.rank && !is_object; ++k) {
        if (variable.dims[k] != 1) sides.push_back(variable.dims[k]);
    }
    std::vector<double> values = sides.size() <= 2 ? real_values(variable) : std::vector<double>();
    if (values.empty()) {
        variables.left_out.push_back(name);
    } else {
        variables.arrays.push_back({name, sides.empty() ? 1 : sides[0], std::move(values)});
    }
}

}  // namespace

Sheets matlab_sheets(std::string_view bytes) {
    constexpr double best_compression = 1032;  // of deflate
    const TemporaryFile copy(bytes);
    MatioLog& log = MatioLog::instance();
    const std::scoped_lock lock(log.in_use);
    log.has_error = false;
    Mat_LogInitFunc("oscilla", MatioLog::take);
    const std::unique_ptr<mat_t, decltype(&Mat_Close)> file(Mat_Open(copy.path().c_str(), MAT_ACC_RDONLY), Mat_Close);
    check_mat(file != nullptr);
    check_mat(Mat_GetVersion(file.get()) != MAT_FT_MAT5 || (bytes.size() >= 128 && has_whole_variables(bytes)));
    check_mat(Mat_GetVersion(file.get()) != MAT_FT_MAT4 || has_whole_matrices(bytes));
    VariableSet variables;
    double cells = 0;
    using Variable = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;
    while (const Variable variable{Mat_VarReadNextInfo(file.get()), Mat_VarFree}) {
        // The insides of tables and other objects are undocumented. They lie in a last variable without a name.
        const std::string name = variable->name != nullptr ? decode_text(variable->name) : "";
        if (variable->class_type > MAT_C_UINT64 || variable->class_type == MAT_C_OBJECT) {
            variables.left_out.push_back(name.empty() ? "table, timeseries, …" : name);
            continue;
        }
        if (name.empty()) continue;
        cells += total_count(*variable);
        check_mat(!log.has_error && cells <= best_compression * static_cast<double>(bytes.size()));
        check_table_size(1, static_cast<std::size_t>(cells));
        check_mat(Mat_VarReadDataAll(file.get(), variable.get()) == 0 && !log.has_error);
        collect_arrays(*variable, name, variables);
    }
    check_mat(!log.has_error);
    return variable_sheets(variables);
}

}  // namespace oscilla::reading
