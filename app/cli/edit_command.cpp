#include "app/cli/commands.hpp"

namespace tubewright {

Result<int> run_edit(const Arguments& /*arguments*/, Console& /*console*/) {
    return fail("this build has no editor: use export, info, check or render");
}

}  // namespace tubewright
