# complete.fish SCRIPT LINE: prints what Tab offers at the end of LINE.
function oscilla
end
source $argv[1]
complete --do-complete $argv[2] | string replace -r '\t.*' ''
