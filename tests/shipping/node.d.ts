// As much of Node.js as the starter uses, for its type check.
declare const process: {
    stdin: {
        setEncoding(encoding: "utf8"): void;
        on(event: "data" | "end", listener: (part: string) => void): void;
    };
};
