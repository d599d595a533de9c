const failureOf = name => () => {
    throw new Error(`${name} could not be loaded: the connection failed.`);
};

async function open(name) {
    // A new release must not be mixed with what the browser kept of an old one.
    const response = await fetch(name, { cache: "no-cache" }).catch(failureOf(name));
    if (!response.ok) throw new Error(`${name} could not be loaded (HTTP ${response.status}).`);
    return response;
}

// Gives each file's ArrayBuffer, and tells `onProgress` the fraction that has come.
export async function download(names, onProgress) {
    const responses = await Promise.all(names.map(open));
    const total = responses.reduce((sum, response) => sum + Number(response.headers.get("Content-Length")), 0);
    let received = 0;
    const counter = () => new TransformStream({
        transform(chunk, output) {
            received += chunk.length;
            // A server that compresses gives a smaller length, or none.
            onProgress(received <= total ? received / total : undefined);
            output.enqueue(chunk);
        },
    });
    return Promise.all(responses.map((response, index) =>
        new Response(response.body.pipeThrough(counter())).arrayBuffer().catch(failureOf(names[index]))));
}
