#pragma once

#include "core/geo/place.h"

#include <array>
#include <numbers>

namespace onefold {

inline constexpr double radiansPerDegree = std::numbers::pi / 180;

enum class Formula {
    Geodesic, ///< The shortest way on the WGS84 ellipsoid.
    Planar,   ///< A flat map at the mean latitude, which is wrong near the poles.
};

inline constexpr std::array<std::string_view, 2> formulaNames{"geodesic", "planar"};

double geodesicMetres(Place from, Place to);
double distanceMetres(Place from, Place to, Formula formula);

/// Where the geodesic ends that leaves `from` at `azimuth` degrees clockwise from north.
Place destination(Place from, double azimuth, double metres);

/// Metres from the centre of the Earth, where neither the date line nor a pole is special.
using Position = std::array<double, 3>;
Position positionOf(Place place);

/// The square of the straight line through the Earth, which is never longer than the geodesic.
inline double squaredChord(const Position& a, const Position& b)
{
    const double x = a[0] - b[0];
    const double y = a[1] - b[1];
    const double z = a[2] - b[2];
    return x * x + y * y + z * z;
}

/// Tells whether two places are within a distance, the edge included. Their chord nearly always settles it.
class Radius {
public:
    explicit Radius(double metres, Formula formula = Formula::Geodesic);

    double metres() const { return m_metres; }
    Formula formula() const { return m_formula; }
    /// Places within the radius have a shorter geodesic than this, and so a shorter chord.
    double reach() const { return m_reach; }
    /// A closer bound on that chord.
    double longestChord() const { return m_longestChord; }
    /// Places whose squared chord is less than this are within it.
    double surelyInside() const { return m_surelyInside; }

    bool covers(double metres) const;
    /// For a geodesic radius and places close to its edge, where this seldom has to find the geodesic.
    bool covers(const Position& from, const Position& to, const Place& a, const Place& b) const;
    bool covers(double chordSquared, Place a, Place b) const
    {
        return chordSquared < m_surelyInside ||
               (chordSquared < m_longestChord * m_longestChord && covers(distanceMetres(a, b, m_formula)));
    }

private:
    double m_metres;
    Formula m_formula;
    double m_reach;
    double m_longestChord;
    double m_surelyInside = 0;
};

/// Reads `500`, `500 m`, `2,5km`, `3 miles`, `100 ft`, `10 yd` or `2 nmi`; throws an Error for anything else.
double parseMetres(std::string_view text);

} // namespace onefold
