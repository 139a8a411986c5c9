#include <cmath>
#include <map>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/reading/columns.h"
#include "core/identification/reading/formats/formats.h"
#include "core/identification/reading/formats/series.h"
#include "core/identification/reading/formats/xml.h"

namespace oscilla::reading {

/// A saved state is the experiment with the recorded values as its containers' initial ones. Its sets for export say
/// which containers belong together, and what they are called.
Sheets phyphox_sheets(std::string_view text) {
    const pugi::xml_document document = parse_xml(text);
    const auto variables = std::make_shared<VariableSet>();
    std::map<std::string, std::size_t, std::less<>> places;
    for (const pugi::xml_node container : document.document_element().child("data-containers").children("container")) {
        VariableSet::Array array{std::string(trimmed(container.child_value())), 1};
        for (const std::string& value : split(container.attribute("init").value(), ','))
            array.values.push_back(read_number(trimmed(value)).value_or(NAN));
        if (array.values.size() < 2) continue;  // a setting, or a result
        places[array.name] = variables->arrays.size();
        variables->arrays.push_back(std::move(array));
    }
    if (places.empty())
        throw Error(say("this phyphox experiment holds no measurements. Save its state, or export its data."));
    Sheets sheets;
    for (const pugi::xml_node set : document.document_element().child("export").children("set")) {
        std::vector<std::pair<std::string, std::size_t>> members;
        for (const pugi::xml_node data : set.children("data")) {
            if (const auto found = places.find(trimmed(data.child_value())); found != places.end())
                members.emplace_back(data.attribute("name").as_string(found->first.c_str()), found->second);
        }
        if (members.empty()) continue;
        sheets.push_back({set.attribute("name").value(), [variables, members](const Dialect&) {
                              SeriesList all;
                              for (const auto& [name, place] : members) {
                                  check_table_size(members.size(), variables->arrays[place].values.size());
                                  all.push_back({name, "", variables->arrays[place].values});
                              }
                              return table_of_series(std::move(all));
                          }});
    }
    return sheets.empty() ? variable_sheets(*variables) : sheets;
}

}  // namespace oscilla::reading
