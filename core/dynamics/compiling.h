#pragma once

#include <unordered_map>

#include "core/base/text.h"
#include "core/dynamics/compiler.h"
#include "core/dynamics/field_compiler.h"

namespace oscilla {

/// Builds a `System` in two passes, since a part may name one that comes later: first all names (compile_names.cpp),
/// then all formulas (compiler.cpp for settings, outputs and controllers, compile_parts.cpp for the rest).
class Compiler {
public:
    explicit Compiler(const Document& document) : document_(document) {}

    System run();

private:
    using BodyKind = System::BodyKind;

    template <class Items>
    static int count_of(const Items& items) {
        return static_cast<int>(items.size());
    }

    // Names
    bool is_usable(const std::string& name, const Place& place);
    void report_taken(const std::string& name, const Place& place);
    void declare(const std::string& name, Signal signal, const Place& place);
    void declare_settings();
    void declare_outputs();
    void declare_part(int k);
    int declare_controller_state(int k, std::string_view gain, const char* suffix);
    static bool is_moving(const Part& anchor);
    void declare_body(int k);
    int declare_family(int k, const Quantity& formula, SignalKind kind, int& total);

    // Parameters, inputs and outputs
    static Place place_of(const Parameter& parameter, const char* field = "");
    template <class NameOf>
    static std::string spell_cycle(const std::vector<int>& cycle, NameOf name_of) {
        std::string text;
        for (const int item : cycle) text += name_of(item) + " → ";
        return text + name_of(cycle.front());
    }
    void compile_parameters();
    void compile_inputs();
    void compile_outputs();

    // References
    int target(const Part& part, std::string_view field, int otherwise);
    int body_at(const Part& part, std::string_view field);
    System::Point point(const Part& part, std::string_view field);
    void check_ends(const Part& part, int from, int to);
    System::Span span(const Part& part);

    // Parts
    void compile_body(const Part& part, System::Body& body);
    void compile_bodies();
    [[nodiscard]] const Part& part_of(int body) const;
    template <class Element>
    void add(std::vector<Element>& elements, SignalKind kind, const char* suffix, Element element) {
        system_.names.add(document_.parts[element.part].id + suffix, {kind, count_of(elements), element.part});
        elements.push_back(std::move(element));
    }
    System::Torsion torsion(int k, std::string_view coefficient);
    void check_drawn_fields(const Part& part);
    void compile_part(int k);
    void compile_pin(int k);
    void compile_contact(int k);
    void check_supports();
    [[nodiscard]] bool is_driven(int input) const;
    [[nodiscard]] bool is_given(Signal signal) const;
    void compile_controller(const Part& part, System::Controller& controller);
    void compile_chain(const Part& part, System::Chain& chain);
    System::RodEnd rod_end(const Part& part, const std::string& side);
    void compile_rod(const Part& part, System::Rod& rod);

    const Document& document_;
    System system_;
    FieldCompiler fields_{system_};
    std::vector<double> settings_;
    std::unordered_map<std::string, int> part_index_;
    std::unordered_map<int, int> own_index_;  ///< a part's index → its index among the bodies, chains, rods or probes
    std::vector<int> declared_;
};

}  // namespace oscilla
