#pragma once

#include <QCoreApplication>

#include "widgets/inspector/part_rows.h"

namespace oscilla {

/// The rows of the fields that name other parts: ids, points, circles and routes.
class ReferenceRows : PartRows {
    Q_DECLARE_TR_FUNCTIONS(ReferenceRows)

public:
    using PartRows::PartRows;

    void add(const Field& field);

private:
    void add_part(const Field& field, const FieldSheet::Row& row, const Lens& lens);
    void add_point(const Field& field, const FieldSheet::Row& row, const Lens& lens);
    void add_beam_place(const Field& field, const Part& beam);
    void add_thermal_place(const Field& field);
    void add_route(const Field& field);
};

}  // namespace oscilla
