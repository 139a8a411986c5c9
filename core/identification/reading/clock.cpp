#include <array>
#include <chrono>
#include <cmath>

#include "core/identification/reading/cells.h"

namespace oscilla::reading {
namespace {

/// Reads through a text from the left.
struct ClockScanner {
    std::string_view rest;
    int digits = 0;  ///< of the last number

    bool take(std::string_view any) {
        if (rest.empty() || any.find(rest[0]) == std::string_view::npos) return false;
        rest.remove_prefix(1);
        return true;
    }
    /// −1 if there is none.
    int number(int most_digits) {
        int value = 0;
        for (digits = 0; digits < most_digits && !rest.empty() && is_digit(rest[0]); ++digits, rest.remove_prefix(1))
            value = 10 * value + (rest[0] - '0');
        return digits > 0 ? value : -1;
    }
    /// In figures or by its English name.
    int month() {
        if (rest.size() < 3 || !is_letter(rest[0])) return number(2);
        const std::size_t at =
            std::string_view("janfebmaraprmayjunjulaugsepoctnovdec").find(lower_case(rest.substr(0, 3)));
        while (!rest.empty() && is_letter(rest[0])) rest.remove_prefix(1);
        return at != std::string_view::npos && at % 3 == 0 ? static_cast<int>(at / 3) + 1 : -1;
    }
};

double seconds_to_date(int year, int month, int day) {
    const std::chrono::year_month_day date(std::chrono::year(year < 100 ? year + 2000 : year),
                                           std::chrono::month(month), std::chrono::day(day));
    return date.ok() ? 86400.0 * static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) : NAN;
}

/// With the day first and with the month first. These differ only for a date such as 1/2/2024.
std::optional<std::array<double, 2>> take_date(ClockScanner& text) {
    ClockScanner scan = text;
    const int first = scan.number(4);
    const bool year_first = scan.digits == 4;
    const std::string_view mark = scan.rest.substr(0, 1);
    if (first < 0 || scan.digits == 3 || !scan.take("-/. ")) return std::nullopt;
    const bool named = !scan.rest.empty() && is_letter(scan.rest[0]);
    const int second = scan.month();
    if (second < 0 || (mark == " " && !named) || !scan.take(mark)) return std::nullopt;
    const int third = scan.number(year_first ? 2 : 4);
    if (third < 0 || (!year_first && scan.digits % 2 != 0)) return std::nullopt;
    const double plain = year_first ? seconds_to_date(first, second, third) : seconds_to_date(third, second, first);
    const double swapped = year_first || named || mark == "." ? plain : seconds_to_date(third, first, second);
    if (std::isnan(plain) && std::isnan(swapped)) return std::nullopt;
    text = scan;
    return std::array{plain, swapped};
}

/// The whole days of a duration as pandas and Python write it: "0 days 00:00:01", "-1 days +23:59:59", "1 day,
/// 0:00:01".
std::optional<double> take_days(ClockScanner& text) {
    ClockScanner scan = text;
    const double sign = scan.take("-") ? -1 : 1;
    const int days = scan.number(6);
    if (days < 0 || !scan.rest.starts_with(" day")) return std::nullopt;
    scan.rest.remove_prefix(4);
    for (const char* optional : {"s", ",", " ", "+"}) scan.take(optional);
    text = scan;
    return sign * days;
}

/// Seconds ahead of UTC.
double take_zone(ClockScanner& text) {
    if (text.rest.starts_with("UTC") || text.rest.starts_with("GMT")) text.rest.remove_prefix(3);
    const double sign = text.rest.starts_with('-') ? -1 : 1;
    if (text.take("Z") || !text.take("+-")) return 0;
    const int hours = text.number(2);
    text.take(":");
    return sign * (3600 * hours + 60 * std::max(text.number(2), 0));
}

std::optional<double> take_time(ClockScanner& text, bool has_date, bool& doubtful) {
    const int first = text.number(6);
    const int second = text.take(":") ? text.number(2) : -1;
    if (first < 0 || second < 0 || second > 59 || text.digits != 2) return std::nullopt;
    const bool has_third = text.take(":");
    const int third = has_third ? text.number(2) : 0;
    if (third < 0 || third > 60) return std::nullopt;
    double fraction = 0;
    const bool has_fraction = text.take(has_third ? ".,:" : ".,");
    if (has_fraction) {
        const int figures = text.number(9);
        if (figures < 0) return std::nullopt;
        fraction = figures / std::pow(10.0, text.digits);
        while (text.take("0123456789")) {
        }
    }
    text.take(" ");
    int hours = first;
    const std::string half = lower_case(text.rest.substr(0, 2));
    const bool has_half = half == "am" || half == "pm";
    if (has_half) {
        hours = hours % 12 + (half == "pm" ? 12 : 0);
        text.rest.remove_prefix(2);
        text.take(" ");
    }
    if (has_third || has_half || (has_date && !has_fraction))
        return 3600.0 * hours + 60 * second + third + fraction - take_zone(text);
    doubtful = !has_fraction;
    return 60.0 * first + second + fraction;
}

}  // namespace

bool read_clock(std::string_view text, Cell& cell) {
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    ClockScanner scan{text};
    const auto date = take_date(scan);
    const std::optional<double> days = date ? std::nullopt : take_days(scan);
    const bool is_negative = !date && !days && scan.take("-");  // a duration before a trigger
    bool doubtful = false;
    std::optional<double> time = 0;
    if (!date || !scan.rest.empty()) {
        while (date && scan.take("T ,_")) {
        }
        time = take_time(scan, date.has_value(), doubtful);
    }
    if (!time || !scan.rest.empty()) return false;
    time = (is_negative ? -*time : *time) + 86400 * days.value_or(0);
    cell.kind = Cell::Kind::clock;
    cell.doubtful = doubtful;
    cell.value = *time + (date ? (*date)[0] : 0);
    cell.month_first = *time + (date ? (*date)[1] : 0);
    return true;
}

}  // namespace oscilla::reading
