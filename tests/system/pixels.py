"""Finds the games' named colours in screenshots."""

import numpy
from PIL import Image, ImageChops

# As in kernel/display/colour.cpp.
WHITE = (255, 255, 255)
GREY = (176, 180, 188)
RED = (255, 64, 56)
GREEN = (64, 255, 96)
BLUE = (88, 132, 255)
CYAN = (96, 232, 255)
DARK_CYAN = (32, 128, 148)
YELLOW = (255, 236, 88)
MAGENTA = (255, 96, 224)

DAC_ERROR = 4  # A VGA palette keeps only six bits of each channel.


def mask(image, colour, box=None):
    """A 1-bit picture of where the colour is, within `box`."""
    image = image.crop(box)
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda error: error <= DAC_ERROR, "1")


def bounds(image, colour, box=None):
    """Left, top, right and bottom of the colour, from the corner of `box`; None if it is not there."""
    return mask(image, colour, box).getbbox()


def blobs_across(image, colour, box=None, gap=8):
    """How many things of the colour stand side by side, more than `gap` apart."""
    columns = [x for x, lit in enumerate(mask(image, colour, box).getprojection()[0]) if lit]
    return sum(right - left > gap for left, right in zip([-gap - 1, *columns], columns))


def where(image, colour, box=None):
    """As `mask`, but an array of rows of booleans."""
    return numpy.asarray(mask(image, colour, box)) != 0


def amount(image, colour, box=None):
    """How many pixels have the colour."""
    return int(where(image, colour, box).sum())


def middle(pixels):
    """The x and y round which the true pixels gather, whatever strays there are; None if they are only a few specks."""
    rows, columns = pixels.nonzero()
    return (numpy.median(columns), numpy.median(rows)) if len(rows) >= 40 else None


def rewritten(before, after, colour, box):
    """Whether a readout says something else. One that is still being drawn, or is hidden by a flash, does not."""
    old, new = where(before, colour, box), where(after, colour, box)
    return (old & ~new).any() and (new & ~old).any()
