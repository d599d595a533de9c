// Scales the PC's picture so that every pixel is the same size.

// A whole number of screen pixels for each of the PC's is worth this much of the width that would fit.
const WHOLE_SCALE_SHARE_MIN = 0.8;

function scaleFor(width, height, picture) {
    const fit = Math.min(width / picture.width, height / picture.height);
    return Math.floor(fit) >= fit * WHOLE_SCALE_SHARE_MIN ? Math.floor(fit) : fit;
}

// At any other scale, `picture` is copied to `enlarged` at the next whole one, which the browser shrinks smoothly.
export function fitScreen(monitor, picture, enlarged) {
    const context = enlarged.getContext("2d", { alpha: false });

    function layOut() {
        const [width, height] = [monitor.clientWidth * devicePixelRatio, monitor.clientHeight * devicePixelRatio];
        const scale = scaleFor(width, height, picture);
        const place = { width: picture.width * scale, height: picture.height * scale };
        place.left = Math.floor((width - place.width) / 2);
        place.top = Math.floor((height - place.height) / 2);
        for (const [name, pixels] of Object.entries(place))
            monitor.style.setProperty(`--${name}`, `${pixels / devicePixelRatio}px`);
        enlarged.hidden = Number.isInteger(scale);
        enlarged.width = picture.width * Math.ceil(scale);
        enlarged.height = picture.height * Math.ceil(scale);
        context.imageSmoothingEnabled = false;
    }

    function copy() {
        if (!enlarged.hidden) context.drawImage(picture, 0, 0, enlarged.width, enlarged.height);
        requestAnimationFrame(copy);
    }

    new ResizeObserver(layOut).observe(monitor);
    new MutationObserver(layOut).observe(picture, { attributeFilter: ["width", "height"] });
    copy();
}

export async function goFullScreen(part) {
    if (document.fullscreenElement) return document.exitFullscreen();
    await part.requestFullscreen();
    // Where the browser allows it, Esc quits the game, and must be held to leave full screen.
    if (navigator.keyboard) await navigator.keyboard.lock(["Escape"]);
}
