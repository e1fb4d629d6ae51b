#include "core/geo/distance.h"

#include "core/base/error.h"
#include "core/text/normalize.h"
#include "core/text/numbers.h"

#include <GeographicLib/Geodesic.hpp>
#include <fmt/core.h>

#include <cmath>

namespace onefold {
namespace {

constexpr double planarEarthRadius = 6'367'000;

constexpr double equatorialRadius = 6'378'137;
constexpr double flattening = 1 / 298.257223563;
constexpr double squaredEccentricity = flattening * (2 - flattening);
// The radii of curvature at the two extremes: along a meridian at the equator, and at a pole.
constexpr double tightestCurve = equatorialRadius * (1 - squaredEccentricity);
constexpr double widestCurve = equatorialRadius / (1 - flattening);

/// In metres. A shorter geodesic is very nearly the arc of a circle.
constexpr double longestNearlyPlane = 10'000'000;

/// Well above the rounding error of a distance, so that a point exactly at the radius is inside.
constexpr double tolerance = 1e-6;

double planarMetres(Place from, Place to)
{
    const double meanLatitude = (from.latitude + to.latitude) / 2 * radiansPerDegree;
    const double east = std::remainder(from.longitude - to.longitude, 360) * std::cos(meanLatitude);
    return std::hypot(east, from.latitude - to.latitude) * radiansPerDegree * planarEarthRadius;
}

std::optional<double> metresPer(std::string_view unit)
{
    struct Unit {
        double metres;
        std::array<std::string_view, 4> names;
    };
    constexpr std::array units{
        Unit{1, {"", "m", "metre", "meter"}}, Unit{1000, {"km", "kilometre", "kilometer"}},
        Unit{1609.344, {"mi", "mile"}},       Unit{1852, {"nmi"}},
        Unit{0.3048, {"ft", "foot", "feet"}}, Unit{0.9144, {"yd", "yard"}},
    };
    if (unit.size() > 2 && unit.ends_with('s')) {
        unit.remove_suffix(1);
    }
    const auto found =
        std::ranges::find_if(units, [&](const Unit& known) { return std::ranges::count(known.names, unit) > 0; });
    return found == units.end() ? std::nullopt : std::optional(found->metres);
}

} // namespace

double geodesicMetres(Place from, Place to)
{
    double metres = 0;
    GeographicLib::Geodesic::WGS84().Inverse(from.latitude, from.longitude, to.latitude, to.longitude, metres);
    return metres;
}

double distanceMetres(Place from, Place to, Formula formula)
{
    return formula == Formula::Geodesic ? geodesicMetres(from, to) : planarMetres(from, to);
}

Place destination(Place from, double azimuth, double metres)
{
    Place to;
    GeographicLib::Geodesic::WGS84().Direct(from.latitude, from.longitude, azimuth, metres, to.latitude, to.longitude);
    return to;
}

Position positionOf(Place place)
{
    const double longitude = place.longitude * radiansPerDegree;
    const double latitude = place.latitude * radiansPerDegree;
    const double sine = std::sin(latitude);
    const double normal = equatorialRadius / std::sqrt(1 - squaredEccentricity * sine * sine);
    const double fromAxis = normal * std::cos(latitude);
    return {fromAxis * std::cos(longitude), fromAxis * std::sin(longitude), normal * (1 - squaredEccentricity) * sine};
}

Radius::Radius(double metres, Formula formula)
    : m_metres(metres), m_formula(formula), m_reach(metres + 2 * tolerance), m_longestChord(m_reach)
{
    if (formula == Formula::Planar) {
        // On a sphere the planar distance is never less than the chord; the ellipsoid stretches it by at most this.
        m_reach *= widestCurve / planarEarthRadius;
        m_longestChord = m_reach;
        return;
    }
    // A geodesic bends no more than the tightest curve, so its chord is at least that of such an arc.
    const double chord = 2 * tightestCurve * std::sin(std::min(metres / (2 * tightestCurve), std::numbers::pi / 2));
    m_surelyInside = chord * chord;
    if (metres < longestNearlyPlane) {
        // Nor less than the widest. The thousandth allows for its twist, which lengthens the chord far less than that.
        m_longestChord -= 0.999 * (metres - 2 * widestCurve * std::sin(metres / (2 * widestCurve)));
    }
}

bool Radius::covers(const Position& from, const Position& to, const Place& a, const Place& b) const
{
    // The arc with the ellipsoid's own curvature midway, in the chord's direction.
    constexpr double stretch = 1 / (1 - squaredEccentricity);
    const double chordSquared = squaredChord(from, to);
    const double rise = from[2] - to[2];
    const double level = std::pow(from[0] + to[0], 2) + std::pow(from[1] + to[1], 2);
    const double height = std::pow(from[2] + to[2], 2) * stretch;
    const double curve = equatorialRadius * std::sqrt((level + height * stretch) / (level + height)) /
                         (1 + (stretch - 1) * rise * rise / chordSquared);
    const double chord = std::sqrt(chordSquared);
    const double arc = 2 * curve * std::asin(chord / (2 * curve));
    // The curvature varies by about the squared eccentricity, and only its second-order change matters.
    const double doubt = (arc - chord) * squaredEccentricity * std::pow(arc / curve, 2) + 1000 * tolerance;
    if (arc < longestNearlyPlane && std::abs(arc - m_metres) > doubt) {
        return arc < m_metres;
    }
    return covers(geodesicMetres(a, b));
}

bool Radius::covers(double metres) const
{
    return metres <= m_metres + tolerance;
}

double parseMetres(std::string_view text)
{
    const std::string folded = normalized(text);
    const std::size_t unitStart = folded.find_last_of("0123456789") + 1;
    const std::string_view figures = std::string_view(folded).substr(0, unitStart);
    const std::optional<double> amount = parseNumber(figures);
    const std::optional<double> unit = metresPer(trimmed(std::string_view(folded).substr(unitStart)));
    if (!amount || !unit || *amount < 0 || !std::isfinite(*amount * *unit)) {
        throw Error(fmt::format(R"("{}" is not a distance. Write a number and m, km, mi, nmi, yd or ft.)", text));
    }
    if (figures.find(',') != std::string_view::npos && amount != parseNumber(figures, DecimalMark::Comma)) {
        throw Error(fmt::format(R"(The comma in "{}" may mark thousands or decimals. Write it without one.)", text));
    }
    return *amount * *unit;
}

} // namespace onefold
