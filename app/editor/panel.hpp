#pragma once

namespace tubewright {

/// The tabs of the properties panel.
enum class Panel { shape, look, fittings, bends, nodes, scene };

}  // namespace tubewright
