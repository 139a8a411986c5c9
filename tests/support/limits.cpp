#include "tests/support/limits.h"

#include "core/model/file_format.h"
#include "tests/support/large_models.h"

namespace oscilla::test {
namespace {

using Arguments = std::vector<std::string>;

std::string repeated_text(const std::string& piece, std::size_t count) {
    std::string text = piece;
    while (text.size() < piece.size() * count) text.append(text, 0, piece.size() * count - text.size());
    return text;
}

/// `piece` that many times, with each # as its number.
std::string numbered_pieces(const std::string& piece, int count, const std::string& separator = ",") {
    std::string text;
    for (int k = 1; k <= count; ++k) {
        std::string own = piece;
        for (std::size_t at = own.find('#'); at != std::string::npos; at = own.find('#'))
            own.replace(at, 1, std::to_string(k));
        text += (k > 1 ? separator : "") + own;
    }
    return text;
}

std::string file_with(const std::string& parts, const std::string& more = "") {
    return R"({"oscilla": 1, )" + more + R"("parts": [{"id": "a", "type": "anchor", "at": [0, 0]}, )" + parts + "]}";
}

std::string file_with_force(const std::string& formula) {
    return file_with(R"({"id": "q", "type": "mass", "at": [1, 0], "mass": 1},
        {"id": "f", "type": "force", "on": "q", "value": ")" +
                     formula + "\"}");
}

/// `arguments` name the file as FILE, and the folder's other files with a leading @.
Excess with_file(std::string name, std::string refusal, const std::function<std::string()>& content,
                 const Arguments& arguments = {"simulate", "FILE", "--duration", "1", "--interval", "1"}) {
    const auto prepare = [=](const ScratchFolder& folder) {
        Arguments words = arguments;
        for (std::string& word : words) {
            if (word == "FILE") word = folder.write("file", content());
            if (word.starts_with('@')) word = folder.path(word.substr(1));
        }
        return words;
    };
    return {std::move(name), prepare, std::move(refusal)};
}

Excess with_words(std::string name, std::string refusal, const Arguments& arguments) {
    return with_file(std::move(name), std::move(refusal), {}, arguments);
}

/// The file is one hole, and takes no room.
Excess with_size(std::string name, std::uintmax_t megabytes, const std::string& command) {
    const auto prepare = [=](const ScratchFolder& folder) {
        std::filesystem::resize_file(folder.write("file", ""), (megabytes << 20U) + 1);
        return Arguments{command, folder.path("file")};
    };
    return {std::move(name), prepare, "limit of " + std::to_string(megabytes) + " MB"};
}

std::vector<Excess> excesses_of_models() {
    const std::string mass = R"({"id": "q#", "type": "mass", "at": [#, 0], "mass": 1})";
    const std::string chain = R"({"id": "c#", "type": "chain", "coordinate": "q#_", "mass": 1, "stiffness": 1, )";
    return {
        with_size("model_file", 32, "analyze"),
        with_file("parts", "limit of 10000 parts", [=] { return file_with(numbered_pieces(mass, 10'000)); }),
        with_file("parts_to_the_files_limit", "limit of 10000 parts",
                  [] { return file_with(repeated_text("{},", 11'000'000) + "{}"); }),
        with_file("pins", "limit of 200 constraints",
                  [] {
                      return file_with(numbered_pieces(R"({"id": "l#", "type": "link", "hinge": "a", "length": 1,
                          "mass": 1}, {"id": "p#", "type": "pin", "from": "l#", "to": "a"})",
                                                       101));
                  }),
        with_file("frictions", "limit of 200 frictions",
                  [=] {
                      return file_with(
                          numbered_pieces(mass + R"(, {"id": "f#", "type": "friction", "on": "q#", "force": 1})", 201));
                  }),
        with_file(
            "lesson_steps", "limit of 500 steps",
            [=] { return file_with(numbered_pieces(mass, 1), "\"lesson\": [" + repeated_text("{},", 500) + "{}], "); }),
        with_file("masses", "from 1 to 1000000", [] { return write_document(string_of(1'000'001)); }),
        with_file("cells", "from 1 to 1000000", [] { return write_document(copper_rod_of(1'000'001)); }),
        with_file("masses_in_all", "limit of 4000000 masses",
                  [=] { return file_with(numbered_pieces(chain + R"("count": 1000000})", 1000)); }),
        with_file("formula_length", "limit of 10000 characters",
                  [] { return file_with_force(repeated_text("t+", 5000) + "t"); }),
        with_file("formula_depth", "limit of 200 levels",
                  [] { return file_with_force(repeated_text("sin(", 201) + "t" + repeated_text(")", 201)); }),
    };
}

std::vector<Excess> excesses_of_work() {
    const auto rope = [](int links) { return [links] { return write_document(rope_of(links)); }; };
    const auto rod = [] { return write_document(copper_rod_of(1'000'000)); };
    const std::string springs = numbered_pieces(R"({"id": "s#", "type": "spring", "from": "a", "to": "q",
        "stiffness": #})",
                                                501);
    return {
        with_file("rows", "limit of 1e9 rows", rod, {"simulate", "FILE", "--duration", "2", "--interval", "1e-9"}),
        with_words("runs_on_one_axis", "from 1 to 1000000",
                   {"sweep", "example:two-mass", "--vary", "c1=1:2:1000001", "--poles"}),
        with_words("runs", "limit of 1000000 runs",
                   {"sweep", "example:two-mass", "--vary", "c1=1:2:1000000", "--vary", "c2=1:2:1000000", "--poles"}),
        with_words("modes", "200", {"analyze", "example:wave", "--modes", "201"}),
        with_words("lqr_states", "up to 300 states",
                   {"lqr", "example:heat-rod", "--set", "N=1000000", "--input", "T0"}),
        with_file("derived_links", "20 links in series", rope(21), {"derive", "FILE"}),
        with_file("derived_links_of_the_most_parts", "too large to derive", rope(9999), {"derive", "FILE"}),
        with_file(
            "derived_coordinates", "the limit is 40",
            [] { return file_with(numbered_pieces(R"({"id": "q#", "type": "mass", "at": [#, 0], "mass": 1})", 41)); },
            {"derive", "FILE"}),
        with_file("derived_springs", "500 springs",
                  [=] { return file_with(R"({"id": "q", "type": "mass", "at": [1, 0], "mass": 1}, )" + springs); },
                  {"derive", "FILE"}),
        with_file("derived_states", "every equation is 1000", rod, {"derive", "FILE", "--format", "c"}),
        with_file("derived_terms", "more than 20000 terms",
                  [] { return file_with_force("(" + numbered_pieces("q^#*t", 9, "+") + "+q_dot)^12"); },
                  {"derive", "FILE", "--format", "json"}),
    };
}

std::vector<Excess> excesses_of_exports() {
    const auto render = [](const std::string& file, Arguments options) {
        options.insert(options.begin(), {"render", "example:two-mass", "-o", "@" + file});
        return options;
    };
    const auto lattice = [] { return write_document(lattice_of(1000)); };
    return {
        with_words("picture_size", "8192", render("a.png", {"--size", "8193x8193"})),
        with_words("video_frames", "the limit is 1000000", render("a.mp4", {"--duration", "33400"})),
        with_words("gif_rate", "50 frames a second", render("a.gif", {"--fps", "51"})),
        with_words("scene_frames", "the limit is 20000", render("a.glb", {"--duration", "700"})),
        with_words("page_frames", "the limit is 20000", render("a.html", {"--duration", "700"})),
        with_words("strobe_instants", "60", render("a.png", {"--strobe", "61"})),
        with_file("solids", "frames are too many", lattice, {"render", "FILE", "-o", "@a.glb", "--duration", "600"}),
        with_file("page_size", "more than 64 MB", lattice, {"render", "FILE", "-o", "@a.html", "--duration", "600"}),
    };
}

std::vector<Excess> excesses_of_data() {
    const auto table = [](std::size_t columns, std::size_t rows) {
        return [=] { return repeated_text(repeated_text("1;", columns - 1) + "1\n", rows); };
    };
    Excess cells = with_file("data_cells", "2.5e8 cells", table(100, 2'500'001), {"table", "FILE"});
    cells.is_bulky = true;
    const auto fit = [](const ScratchFolder& folder) {
        const std::string model = file_with(R"({"id": "q", "type": "mass", "at": [1, 0], "mass": 1})",
                                            "\"parameters\": {" + numbered_pieces(R"("k#": 1)", 101) + "}, ");
        return Arguments{"identify", folder.write("model", model),
                         folder.write("data", "t;q\n" + numbered_pieces("#;#", 50, "\n")), "--fit",
                         numbered_pieces("k#", 101)};
    };
    return {with_size("data_file", 1024, "table"),
            with_file("data_columns", "limit of 2000 columns", table(2001, 2000), {"table", "FILE"}),
            cells,
            {"fitted_parameters", fit, "limit of 100 parameters"}};
}

}  // namespace

std::vector<Excess> excesses() {
    std::vector<Excess> all;
    for (const auto& some : {excesses_of_models(), excesses_of_work(), excesses_of_exports(), excesses_of_data()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

Outcome run_oscilla_within(int megabytes, std::vector<std::string> arguments, const Launch& launch) {
    arguments.insert(arguments.begin(),
                     {"prlimit", "--as=" + std::to_string(std::int64_t{megabytes} << 20U), oscilla_path()});
    return run_command(std::move(arguments), launch);
}

}  // namespace oscilla::test
