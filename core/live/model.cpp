#include "core/live/model.h"

#include <algorithm>

#include "core/base/samples.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "core/model/lesson.h"
#include "core/playback/plots.h"

namespace oscilla::live {
namespace {

std::vector<double> numbers_in(const Value& list) {
    std::vector<double> numbers;
    for (const Value& item : list.list()) numbers.push_back(item.number());
    return numbers;
}

}  // namespace

Value packed_model(const Document& document) {
    Document own = own_model(document);
    Measurements& link = own.measurements;
    if (!is_example(link.file)) link.file.erase(0, link.file.find_last_of('/') + 1);
    Record drives;
    for (const Measurements::Channel& channel : link.channels) {
        if (!channel.drive) continue;
        const Samples& samples = *channel.drive;
        drives.set(channel.name, List{List(samples.times().begin(), samples.times().end()),
                                      List(samples.values().begin(), samples.values().end())});
    }
    return Record{{"text", write_document(own)}, {"drives", std::move(drives)}, {"first_time", link.first_time}};
}

Model::Model(const Value& packed) : document_(read_document(packed["text"].text())) {
    document_.measurements.first_time = packed["first_time"].number();
    for (Measurements::Channel& channel : document_.measurements.channels) {
        if (const Value& drive = packed["drives"][channel.name]; !drive.empty())
            channel.drive = std::make_shared<const Samples>(numbers_in(drive.item(0)), numbers_in(drive.item(1)));
    }
}

SharedPlant Model::plant(int step, const Record& values) {
    const int steps = static_cast<int>(document_.lesson.steps.size());
    if (step >= 0 && steps == 0) throw Error(say("there is no step %1: the model has no lesson.", step + 1));
    if (step < -1 || step >= steps)
        throw Error(say("there is no step %1: the lesson ends with step %2.", step + 1, steps));
    Document document = at_step(document_, step);
    for (const Member& setting : values.members()) {
        set_value(document, setting.key, setting.value);
        std::erase_if(document.measurements.channels, [&](const auto& channel) { return channel.name == setting.key; });
    }
    return last_ = assemble(std::move(document), last_);
}

std::string saved_model(const Plant& plant) {
    Document document = *plant.document;
    if (document.lesson.current >= 0) document.lesson = {};
    return write_document(document);
}

std::vector<Plot> shown_plots(const Plant& plant) {
    std::vector<Plot> plots = plots_of(plant);
    std::erase_if(plots, [](const Plot& plot) { return !plot.presented; });
    return plots;
}

}  // namespace oscilla::live
