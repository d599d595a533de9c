// The one script that the page names. It stands alone, so that it can tell of any other that fails to load.

function explain(error) {
    const failed = performance.getEntriesByType("resource").find(({ name, responseStatus }) =>
        name.endsWith(".js") && (responseStatus === 0 || responseStatus >= 400));
    return failed ? `${failed.name.split("/").pop()} could not be loaded.` : error.message;
}

function showFailure(error) {
    const retry = Object.assign(document.createElement("button"), { textContent: "Try again" });
    retry.addEventListener("click", () => location.reload());
    document.getElementById("loading").replaceChildren(`Phosphor cannot start: ${explain(error)}`, retry);
}

import("./main.js").then(main => main.boot()).catch(showFailure);
