#pragma once

#include "widgets/measurements/data_link.h"
#include "widgets/measurements/fitter.h"

class QWidget;

/// The parts of the Measurements panel. Each keeps itself up to date.
namespace oscilla {

class ChartView;

/// The file as it was understood, with what was skipped.
QWidget* make_table_page(DataLink& data);
/// What each column stands for, and its unit.
QWidget* make_columns_page(DataLink& data);
/// The parameters to fit, the method, and the values found.
QWidget* make_fit_page(DataLink& data, Fitter& fitter);
/// Residuals, correlations, groups, and what the data leave open.
QWidget* make_report_page(DataLink& data, Fitter& fitter);
/// The data under the model's curves, the residual, and the range of time. It takes over the two views, and draws in
/// them.
QWidget* make_record_view(DataLink& data, Fitter& fitter, ChartView* curves, ChartView* residual);

/// Core's notes as sentences, one a line.
QString note_lines(const std::vector<Message>& notes);

}  // namespace oscilla
