"""Crops the empty corners off a picture."""

import numpy as np
import puri

y, x = np.ogrid[-50:50, -80:80]
image = np.where(abs(x + y / 4) + abs(y) < 70, 200, 0).astype(np.uint8)

rect = puri.largest_rect(image, ratio=(4, 3))
cropped = image[rect.slices]
print(f"{rect.width}x{rect.height}, darkest pixel {cropped.min()}")
