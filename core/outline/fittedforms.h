#pragma once

#include "grid/fitting.h"

namespace mazewright {

// The built-in shapes that a child knows by their details, as they are when cells are cut to them.
// Details are few and small, since at level 1 a shape is only six cells wide.

Artwork ringForm();
Artwork moonForm();
Artwork flowerForm();
Artwork butterflyForm();
Artwork catForm();
Artwork fishForm();
Artwork treeForm();
Artwork houseForm();

} // namespace mazewright
